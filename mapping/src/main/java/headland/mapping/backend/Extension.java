package headland.mapping.backend;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.mapping.gnss.GnssTrack;
import headland.mapping.odometry.Course;
import java.util.List;
import java.util.Optional;

/**
 * Places a course in an earlier map. The ties decide; fixes help where there are none.
 *
 * @param closed the course with its loops, against which the fixes are tested
 */
record Extension(Course course, Correction closed, Aids.Earlier earlier) {
  /** How far off the Earth an earlier map is taken to be, if it does not say. */
  private static final double UNKNOWN_METRES = 1;

  Correction apply(Aids aids, int threads, Warnings warnings) {
    Optional<GnssTrack> track = aids.trackBeside(course, closed, warnings);
    Optional<GnssTrack.Screened> screened = track.map(one -> one.screen(aids.isTrusted()));
    Bearings bearings =
        screened.map(this::bearings).orElse(new Bearings(List.of(), 0, earlier.ties()));
    Adjustment joined = new Adjustment(course, closed.loops(), bearings, threads);
    if (earlier.ties().isEmpty() && !joined.hasHeading(bearings.anchors())) {
      throw new InputException(
          "The recording was not found in the map given to --extend, and no GNSS places both. It must drive some 20 m of that map's path.");
    } else if (earlier.ties().isEmpty()) {
      warnings.add(
          "The recording was not found in the earlier map, and is placed in it by GNSS alone");
    }
    Optional<Correction.GnssUse> use =
        track.map(one ->
            new Correction.GnssUse(
                one.antenna(), screened.orElseThrow().stretches(), Pose.IDENTITY));
    return new Correction(
        joined.worldFromLidar(), closed.loops(), earlier.origin(), use, List.of());
  }

  /** The fixes may all be off in the earlier map by as much as that is off on the Earth. */
  private Bearings bearings(GnssTrack.Screened screened) {
    double known =
        earlier
            .origin()
            .map(origin -> origin.uncertainty().positionMetres())
            .filter(Double::isFinite)
            .orElse(UNKNOWN_METRES);
    return new Bearings(
        earlier.ties().isEmpty() ? screened.anchors() : screened.cautious(),
        known + screened.sharedSigma() + screened.rivalMetres(),
        earlier.ties());
  }
}
