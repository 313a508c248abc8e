package headland.mapping.odometry;

import headland.core.geometry.Trajectory;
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
  public Course(Trajectory worldFromLidar, List<ScanQuality> scans) {
    this(
        worldFromLidar,
        scans,
        new Drift(worldFromLidar, scans),
        scans.stream().anyMatch(ScanQuality::inertial));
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
