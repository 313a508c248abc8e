package headland.mapping.atlas;

import headland.core.geometry.Pose;
import headland.core.graph.Information;

/**
 * Where a LiDAR was in an atlas, as registered.
 *
 * @param view the atlas's nearest
 * @param information about a turn and a shift in the LiDAR's own frame
 * @param fit the share of the points that lay on the atlas
 */
public record Tie(long time, Pose atlasFromLidar, int view, Information information, double fit) {}
