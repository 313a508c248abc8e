package headland.mapping.backend;

import headland.core.Median;
import headland.core.Warnings;
import headland.core.geodesy.Origin;
import headland.core.geodesy.Uncertainty;
import headland.core.geometry.Pose;
import headland.core.geometry.RigidFit;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.gnss.GnssStretch;
import headland.mapping.gnss.GnssTrack;
import headland.mapping.odometry.Course;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Places a course on the Earth by its fixes, or says why it cannot.
 *
 * @param closed the course with its loops, against which the fixes are tested
 */
record Georeferencer(Course course, Correction closed, int threads, Warnings warnings) {
  /** The path may lie this far from its fixes, and so many of their claimed deviations more. */
  private static final double NOTABLE_METRES = 0.1;

  private static final double NOTABLE_CLAIMS = 2;

  /** A shorter path has no direction that GNSS could show. */
  private static final double LEAST_METRES = 2;

  /** In square metres an anchor: far more than any farm's extent. */
  private static final double KEEPS_LEVEL = 1e9;

  /** Latency and the lever arm explain less than this. */
  private static final double OTHER_CLOCK_SECONDS = 0.3;

  /** How far above or below the LiDAR an antenna is, if the rig does not say. */
  private static final double ANTENNA_METRES = 0.5;

  Correction byGnss(Aids aids) {
    Optional<GnssTrack> found = aids.trackBeside(course, closed, warnings);
    if (found.isEmpty()) {
      return closed;
    }
    GnssTrack track = found.get();
    double[] distances = course.worldFromLidar().distances();
    if (track.isMirrored()) {
      warnings.add(
          "The map is not georeferenced: the path is the mirror image of the GNSS's. If the LiDAR is upside down, say so with --rig; else check the order of latitude and longitude");
      return closed;
    } else if (aids.fusion() == Aids.Fusion.ROTATION
        && distances[distances.length - 1] > LEAST_METRES) {
      Trajectory turned = closed.worldFromLidar().map(track.worldFromOdometryByOneTurn()::times);
      return aboutStart(turned, track, List.of(), Uncertainty.UNKNOWN);
    }
    GnssTrack.Screened screened = track.screen(aids.isTrusted());
    if (screened.anchors().isEmpty()) {
      return local(
          track,
          screened,
          "no stretch of the GNSS followed the odometry for long enough to be tested");
    }
    Adjustment fused =
        new Adjustment(
            course,
            closed.loops(),
            new Bearings(screened.anchors(), screened.sharedSigma(), List.of()),
            threads);
    if (!fused.hasHeading(screened.anchors())) {
      return local(
          track,
          screened,
          "the good GNSS spans too little of the path to fix its heading to 3 degrees");
    }
    warnOf(track, screened, aids);
    Trajectory path = aids.isTrusted() ? fused.worldFromLidar() : cautiously(fused, screened);
    double doubt =
        Math.hypot(aids.isTrusted() ? 0 : parting(path, track, screened), screened.rivalMetres());
    Uncertainty fit = fused.uncertainty();
    Uncertainty uncertainty =
        new Uncertainty(
            Math.hypot(fit.positionMetres(), doubt),
            track.hasHeights()
                ? Math.hypot(
                    fit.heightMetres(), doubt + (aids.antenna().isEmpty() ? ANTENNA_METRES : 0))
                : Double.NaN,
            fit.headingRadians());
    return aboutStart(path, track, screened.stretches(), uncertainty);
  }

  /** The shape that the fixes can be trusted to give, where all of them together put it. */
  private Trajectory cautiously(Adjustment fused, GnssTrack.Screened screened) {
    Adjustment cautious =
        screened.cautious().equals(screened.anchors())
            ? fused
            : new Adjustment(
                course,
                closed.loops(),
                new Bearings(screened.cautious(), screened.sharedSigma(), List.of()),
                threads);
    double uprightness = course.isLevel() ? KEEPS_LEVEL : 1;
    Trajectory shaped = cautious.isStrained() ? closed.worldFromLidar() : cautious.worldFromLidar();
    return shaped.map(
        RigidFit.of(
                pointsOn(shaped, screened),
                pointsOn(fused.worldFromLidar(), screened),
                uprightness * screened.anchors().size())
            ::times);
  }

  /** How far the path lies from the fixes that were used, if that is far more than they claim. */
  private double parting(Trajectory path, GnssTrack track, GnssTrack.Screened screened) {
    double metres =
        Median.of(
                screened.anchors().stream()
                    .map(anchor -> anchor.on(path).minus(anchor.inWorld()))
                    .mapToDouble(gap -> Math.hypot(gap.x(), gap.y())))
            .orElseThrow();
    if (metres < NOTABLE_METRES + NOTABLE_CLAIMS * track.claimMetres()) {
      return 0;
    }
    warnings.add(
        String.format(
            Locale.ROOT,
            "The GNSS and the odometry creep apart by %.2f m, and the map keeps the odometry's shape. If the fixes are sure, use --gnss-fusion trust",
            metres));
    return metres;
  }

  private static List<Vec3> pointsOn(Trajectory path, GnssTrack.Screened screened) {
    return screened.anchors().stream().map(anchor -> anchor.on(path)).toList();
  }

  private Correction local(GnssTrack track, GnssTrack.Screened screened, String reason) {
    warnings.add(
        "The map is not georeferenced: "
            + reason
            + ". Surveyed points would do it, with --control");
    List<GnssStretch> unused =
        screened.stretches().stream()
            .map(one ->
                new GnssStretch(one.span(), one.fixes(), false, one.sigmaMetres(), one.anchors()))
            .toList();
    var use = new Correction.GnssUse(track.antenna(), unused, Pose.IDENTITY);
    return new Correction(
        closed.worldFromLidar(), closed.loops(), Optional.empty(), Optional.of(use), List.of());
  }

  private Correction aboutStart(
      Trajectory path, GnssTrack track, List<GnssStretch> stretches, Uncertainty uncertainty) {
    Origin origin = new Origin(track.frame().toGeodetic(path.pose(0).translation()), uncertainty);
    Pose worldFromGnss = origin.frame().from(track.frame());
    var use = new Correction.GnssUse(track.antenna(), stretches, worldFromGnss);
    return new Correction(
        path.map(worldFromGnss::times),
        closed.loops(),
        Optional.of(origin),
        Optional.of(use),
        List.of());
  }

  private void warnOf(GnssTrack track, GnssTrack.Screened screened, Aids aids) {
    int all = screened.stretches().stream().mapToInt(GnssStretch::fixes).sum();
    int used =
        screened.stretches().stream()
            .filter(GnssStretch::isUsed)
            .mapToInt(GnssStretch::fixes)
            .sum();
    if (used < all) {
      warnings.add(
          "%d of %d GNSS fixes were rejected as wrong, untestable or worse than the odometry: the report shows where"
              .formatted(all - used, all));
    }
    double late = Nanos.toSeconds(track.antenna().lateNanos());
    if (Math.abs(late) > OTHER_CLOCK_SECONDS) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The GNSS's clock is %+.1f s from the LiDAR's, by their motion, and was corrected",
              late));
    }
    if (aids.antenna().isEmpty()) {
      warnings.add(
          "No transform places the GNSS antenna. Its level offset was measured, and it was taken to be as high as the LiDAR");
    }
    if (!track.hasHeights()) {
      warnings.add("The GNSS has no heights, so the map's count from its start");
    }
  }
}
