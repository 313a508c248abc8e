package headland.mapping.evaluation;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;

/** Paths whose errors are known by construction. All are driven at 1 m/s. */
final class Drives {
  static final Pose ELSEWHERE =
      new Pose(Rotation.fromRollPitchYaw(0.4, -0.3, 2), new Vec3(276_000, 4_685_000, 270));

  private Drives() {}

  static Trajectory sample(DoubleFunction<Pose> path, double start, double period, int count) {
    return new Trajectory(
        IntStream.range(0, count)
            .mapToDouble(i -> start + i * period)
            .mapToObj(time -> new StampedPose(Nanos.ofSeconds(time), path.apply(time)))
            .toList());
  }

  static Pose line(double time) {
    return new Pose(Rotation.IDENTITY, Vec3.X.times(time));
  }

  /** Up and down rows 40 m long, joined by half circles of 1 m radius. */
  static Pose rows(double time) {
    double lap = 40 + Math.PI;
    int row = (int) (time / lap);
    double along = time - row * lap;
    double turned = Math.max(0, along - 40);
    double x = Math.min(along, 40) + Math.sin(turned);
    boolean out = row % 2 == 0;
    return new Pose(
        Rotation.fromRollPitchYaw(0, 0, out ? turned : Math.PI - turned),
        new Vec3(out ? x : 40 - x, 2 * row + 1 - Math.cos(turned), 0));
  }

  /** Odometry of {@code truth}, with errors of scale, heading and noise that add up. */
  static Trajectory drifting(Trajectory truth, long seed, double size) {
    Random random = new Random(seed);
    double scale = 1 + 0.01 * size * random.nextGaussian();
    Vec3 bias = gaussian(random).times(2e-5 * size);
    List<StampedPose> poses = new ArrayList<>(List.of(truth.poses().getFirst()));
    for (int i = 1; i < truth.size(); i++) {
      Pose step = truth.pose(i - 1).inverse().times(truth.pose(i));
      Pose measured =
          new Pose(
              step.rotation().times(Rotation.exp(bias.plus(gaussian(random).times(2e-4 * size)))),
              step.translation().times(scale).plus(gaussian(random).times(0.005 * size)));
      poses.add(new StampedPose(truth.time(i), poses.getLast().pose().times(measured)));
    }
    return new Trajectory(poses);
  }

  private static Vec3 gaussian(Random random) {
    return new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }
}
