package headland.mapping.gnss;

import headland.core.time.TimeSpan;
import java.util.List;

/**
 * What became of some consecutive fixes.
 *
 * @param sigmaMetres the level deviation that they were given, after their test
 * @param anchors their means over a few seconds each
 */
public record GnssStretch(
    TimeSpan span, int fixes, boolean isUsed, double sigmaMetres, List<Anchor> anchors) {}
