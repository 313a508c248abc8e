package headland.mapping.odometry;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;

/**
 * The odometry's result for one scan.
 *
 * @param time of the scan's last point, on the LiDAR's clock
 * @param worldFromBody the world is the body's frame at the first scan, roughly level with an IMU
 * @param lidarMidway the LiDAR's pose in the middle of its sweep. Without an IMU it is known better
 *     than that at the end, which trails a change of the motion.
 * @param points an even sample of the scan, deskewed, in the body's frame
 */
public record TrackedScan(
    long time, Pose worldFromBody, StampedPose lidarMidway, Cloud points, ScanQuality quality) {}
