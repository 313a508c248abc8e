package headland.mapping.odometry;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;

/**
 * The odometry's result for one scan.
 *
 * @param time of the scan's last point, on the LiDAR's clock
 * @param worldFromBody the world is the body's frame at the first scan, roughly level with an IMU
 * @param points an even sample of the scan, deskewed, in the body's frame
 */
public record TrackedScan(long time, Pose worldFromBody, Cloud points, ScanQuality quality) {}
