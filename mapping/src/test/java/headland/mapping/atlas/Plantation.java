package headland.mapping.atlas;

import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Posts on flat ground, 2 m apart in rows 2.5 m apart, which differ only by how each missed its
 * mark. Rows run along x, and y = 0 is an aisle.
 */
public record Plantation(long seed, double jitter, double radius) {
  private static final double RANGE = 7;

  /** Of steel legs. */
  public Plantation(long seed, double jitter) {
    this(seed, jitter, 0.02);
  }

  /** Views every 0.25 m along the aisle. Their world is {@code worldFromTrue} of the true one. */
  public List<View> drive(double fromX, double toX, Pose worldFromTrue) {
    SplittableRandom random = new SplittableRandom(Double.doubleToLongBits(fromX));
    List<View> views = new ArrayList<>();
    for (int i = 0; i <= 4 * Math.abs(toX - fromX); i++) {
      Pose pose = poseAt(fromX + Math.copySign(i / 4.0, toX - fromX), toX < fromX);
      views.add(
          new View(
              i * Nanos.PER_SECOND / 4,
              worldFromTrue.times(pose),
              scan(pose.translation(), random).transformed(pose.inverse())));
    }
    return views;
  }

  public static Pose poseAt(double x, boolean backwards) {
    return new Pose(
        Rotation.exp(Vec3.Z.times(backwards ? Math.PI : 0)),
        new Vec3(x, backwards ? 0.15 : 0, 0.8));
  }

  public static Atlas atlasOf(List<View> views) {
    Atlas atlas = new Atlas(0.25, i -> views.get(i).points());
    views.forEach(view -> atlas.add(new StampedPose(view.time(), view.worldFromLidar())));
    return atlas;
  }

  private Cloud scan(Vec3 lidar, SplittableRandom random) {
    Cloud cloud = Cloud.allocate(1500);
    for (int i = 0; i < cloud.size(); i++) {
      double x = lidar.x() + random.nextDouble(-RANGE, RANGE);
      double y = lidar.y() + random.nextDouble(-RANGE, RANGE);
      Vec3 point =
          random.nextBoolean()
              ? new Vec3(x, y, 0)
              : onPost(Math.round(x / 2), Math.round(y / 2.5 + 0.5), lidar, random);
      cloud.x()[i] = (float) random.nextGaussian(point.x(), 0.005);
      cloud.y()[i] = (float) random.nextGaussian(point.y(), 0.005);
      cloud.z()[i] = (float) random.nextGaussian(point.z(), 0.005);
    }
    return cloud;
  }

  /** On the side that faces the LiDAR. */
  private Vec3 onPost(long bay, long row, Vec3 lidar, SplittableRandom random) {
    SplittableRandom own = new SplittableRandom((seed * 1000 + bay) * 1000 + row);
    Vec3 axis =
        new Vec3(
            own.nextGaussian(2.0 * bay, jitter),
            own.nextGaussian(2.5 * (row - 0.5), jitter),
            random.nextDouble(1.5));
    double angle =
        Math.atan2(lidar.y() - axis.y(), lidar.x() - axis.x())
            + Math.asin(random.nextDouble(-1, 1));
    return axis.plus(new Vec3(Math.cos(angle), Math.sin(angle), 0).times(radius));
  }
}
