package headland.mapping.gnss;

import headland.core.geometry.Vec3;

/**
 * Where the receiver's antenna is, and how its clock runs.
 *
 * @param inLidar in the LiDAR's frame
 * @param lateNanos by which its stamps are later than the LiDAR's
 */
public record Antenna(Vec3 inLidar, long lateNanos) {}
