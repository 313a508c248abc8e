package headland.mapping.backend;

import headland.core.geodesy.Origin;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.mapping.gnss.Antenna;
import headland.mapping.gnss.GnssStretch;
import java.util.List;
import java.util.Optional;

/**
 * A course in its final world.
 *
 * @param loops the rejected ones too
 * @param origin empty unless the world is on the Earth
 * @param gnss empty unless there were fixes to test
 * @param controlErrors how far the map puts each control point from its surveyed place, in metres
 */
public record Correction(
    Trajectory worldFromLidar,
    List<Loop> loops,
    Optional<Origin> origin,
    Optional<GnssUse> gnss,
    List<Double> controlErrors) {
  /**
   * What became of the fixes.
   *
   * @param worldFromGnss takes the places of the stretches' anchors to the final world, if it is on
   *     the Earth
   */
  public record GnssUse(Antenna antenna, List<GnssStretch> stretches, Pose worldFromGnss) {}

  static Correction local(Trajectory worldFromLidar, List<Loop> loops) {
    return new Correction(worldFromLidar, loops, Optional.empty(), Optional.empty(), List.of());
  }
}
