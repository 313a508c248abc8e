package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Trajectory;
import headland.core.message.GnssFix;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.geo.ControlFile;
import headland.formats.geo.Crs;
import headland.formats.geo.GnssFiles;
import headland.formats.trajectory.TrajectoryFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The files of a run's {@link MapAids}, read before the long work so that a refusal comes at once.
 */
record MapInputs(
    Optional<Crs> crs,
    Optional<List<GnssFix>> fixes,
    Optional<Trajectory> guide,
    Optional<ControlFile> control) {
  /** More than GPS time is ahead of UTC. */
  private static final long CLOCK_SLACK_NANOS = 60 * Nanos.PER_SECOND;

  /** Takes the times of the recording on its LiDAR's clock, which cost a read. */
  static MapInputs read(MapAids aids, Supplier<TimeSpan> recorded, Warnings warnings) {
    Optional<Crs> crs = aids.crs().map(Crs::named);
    return new MapInputs(
        crs,
        aids.gnss().map(file -> fixesOf(file, crs, recorded.get(), warnings)),
        aids.odometry().map(file -> guideOf(file, recorded.get(), warnings)),
        aids.control().map(file -> ControlFile.read(file, crs, warnings)));
  }

  static Trajectory guideOf(Path file, TimeSpan recorded, Warnings warnings) {
    Trajectory guide = TrajectoryFiles.load(file, warnings).trajectory();
    requireOverlap(file, guide.span(), recorded, 0);
    return guide;
  }

  private static List<GnssFix> fixesOf(
      Path file, Optional<Crs> crs, TimeSpan recorded, Warnings warnings) {
    List<GnssFix> fixes = GnssFiles.read(file, crs, recorded.start(), warnings);
    if (!fixes.isEmpty()) {
      requireOverlap(
          file,
          new TimeSpan(fixes.getFirst().time(), fixes.getLast().time()),
          recorded,
          CLOCK_SLACK_NANOS);
    }
    return fixes;
  }

  private static void requireOverlap(Path file, TimeSpan given, TimeSpan recorded, long slack) {
    if (!given.overlaps(new TimeSpan(recorded.start() - slack, recorded.end() + slack))) {
      throw new InputException(
          "%s runs from %s to %s s, and the recording from %s to %s s. Give times on the recording's clock."
              .formatted(
                  file,
                  Nanos.format(given.start()),
                  Nanos.format(given.end()),
                  Nanos.format(recorded.start()),
                  Nanos.format(recorded.end())));
    }
  }
}
