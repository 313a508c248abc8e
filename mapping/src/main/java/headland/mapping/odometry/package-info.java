/**
 * The front end: one iterated Kalman filter that tracks a LiDAR, with or without an IMU and wheels.
 * Start at {@link headland.mapping.odometry.Odometry}.
 */
package headland.mapping.odometry;
