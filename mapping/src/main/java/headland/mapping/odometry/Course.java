package headland.mapping.odometry;

import headland.core.geometry.Mat3;
import headland.core.geometry.PrincipalAxes;
import headland.core.geometry.RigidFit;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.mapping.odometry.ScanQuality.Status;
import java.util.List;

/**
 * The path that the odometry found, and how far it can be trusted.
 *
 * @param worldFromLidar at every scan
 * @param isLevel whether an IMU has turned the world's z axis against gravity
 */
public record Course(
    Trajectory worldFromLidar, List<ScanQuality> scans, Drift drift, boolean isLevel) {
  /**
   * Across a path that spreads less than this, the first scan's attitude says more of the level.
   */
  private static final double TELLING_METRES = 1.5;

  public Course(Trajectory worldFromLidar, List<ScanQuality> scans) {
    this(
        worldFromLidar,
        scans,
        new Drift(worldFromLidar, scans),
        scans.stream().anyMatch(ScanQuality::inertial));
  }

  /** Without an IMU, the best guess is that the robot drove on level ground. */
  public Vec3 up() {
    if (isLevel) {
      return Vec3.Z;
    }
    List<Vec3> places =
        worldFromLidar.poses().stream().map(one -> one.pose().translation()).toList();
    Vec3 centre = RigidFit.mean(places);
    Mat3 spread =
        Mat3.diagonal(new Vec3(1, 1, 0)).times(TELLING_METRES * TELLING_METRES * places.size());
    for (Vec3 place : places) {
      spread = spread.plus(Mat3.outer(place.minus(centre), place.minus(centre)));
    }
    Vec3 normal = PrincipalAxes.of(spread).axes().row0();
    return normal.times(Math.copySign(1, normal.z()));
  }

  /** The scan at or before a time, or else the first. */
  public int scanAt(long time) {
    return Math.max(0, worldFromLidar.indexAtOrBefore(time));
  }

  /** After the first time, up to and with the second. */
  public boolean hasDoubtBetween(long from, long to) {
    return scans.subList(scanAt(from) + 1, scanAt(to) + 1).stream()
        .anyMatch(scan -> scan.status() == Status.DOUBTFUL);
  }
}
