package headland.mapping.backend;

import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Mat3;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.time.Nanos;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Course;
import headland.mapping.odometry.ScanQuality;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/**
 * A drive up and down rows 100 m long, at 1 m/s and 5 Hz, with an odometry that drifts.
 *
 * @param truth of the LiDAR, in {@link #FRAME}
 */
record Survey(Trajectory truth, Course course) {
  static final LocalFrame FRAME = new LocalFrame(new Geodetic(-34.2, 142.1, 50));
  static final Vec3 ANTENNA = new Vec3(0.6, -0.3, 0);
  static final long START = 1_800_000_000 * Nanos.PER_SECOND;

  /** Each row and its turn take this long. */
  static final double ROW_SECONDS = 115;

  /** The odometry's rows are too long by {@code stretch}, and it turns by a thousandth of that. */
  static Survey of(double seconds, double stretch) {
    List<StampedPose> truth = new ArrayList<>();
    List<StampedPose> odometry = new ArrayList<>();
    Pose real = new PlanarPose(20, -10, 2).inSpace();
    Pose tracked = Pose.IDENTITY;
    for (int i = 0; i <= 5 * seconds; i++) {
      double time = i / 5.0;
      truth.add(new StampedPose(at(time), real));
      odometry.add(new StampedPose(at(time), tracked));
      double side = (int) (time / ROW_SECONDS) % 2 == 0 ? 1 : -1;
      double turn = time % ROW_SECONDS < 100 ? 0 : side * Math.PI / 75;
      real = real.times(new PlanarPose(0.2, 0, turn).inSpace());
      tracked =
          tracked.times(new PlanarPose(0.2 * (1 + stretch), 0, turn + stretch / 1000).inSpace());
    }
    ScanQuality quality =
        new ScanQuality(ScanQuality.Status.GOOD, 0.6, Vec3.X, 0.012, 0.0012, true);
    return new Survey(
        new Trajectory(truth),
        new Course(new Trajectory(odometry), Collections.nCopies(truth.size(), quality)));
  }

  /** With an odometry whose world is turned so. */
  Survey withoutImu(Rotation turn) {
    ScanQuality quality =
        new ScanQuality(ScanQuality.Status.GOOD, 0.6, Vec3.X, 0.012, 0.0012, false);
    return new Survey(
        truth,
        new Course(
            course.worldFromLidar().map(new Pose(turn, Vec3.ZERO)::times),
            Collections.nCopies(truth.size(), quality)));
  }

  static long at(double seconds) {
    return START + Nanos.ofSeconds(seconds);
  }

  /** Fixes at 5 Hz with a centimetre of noise, which always claim that, whatever their error. */
  List<GnssFix> fixes(DoubleFunction<Vec3> error) {
    Random random = new Random(1);
    List<GnssFix> fixes = new ArrayList<>();
    for (StampedPose pose : truth.poses()) {
      Vec3 wrong = error.apply(Nanos.toSeconds(pose.time() - START)).plus(gaussian(random, 0.01));
      Geodetic place = FRAME.toGeodetic(pose.pose().apply(ANTENNA).plus(wrong));
      fixes.add(
          new GnssFix(
              pose.time(),
              GnssFix.Status.GROUND_AUGMENTED,
              place.latitudeDegrees(),
              place.longitudeDegrees(),
              place.height(),
              Mat3.IDENTITY.times(1e-4)));
    }
    return fixes;
  }

  static Vec3 gaussian(Random random, double sigma) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .times(sigma);
  }

  /** The greatest error on the Earth, with no alignment. */
  double worstError(Correction correction) {
    Pose trueFromMap = FRAME.from(correction.origin().orElseThrow().frame());
    return worstError(correction.worldFromLidar().map(trueFromMap::times));
  }

  double worstError(Trajectory path) {
    return IntStream.range(0, path.size())
        .mapToDouble(i -> path.pose(i).translation().distanceTo(truth.pose(i).translation()))
        .max()
        .orElseThrow();
  }

  double ate(Trajectory path) {
    return Evaluation.of(truth, path).ate().translation().rmse();
  }
}
