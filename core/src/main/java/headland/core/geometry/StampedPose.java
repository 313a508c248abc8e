package headland.core.geometry;

/** Where a body was at a time in nanoseconds; the pose takes its points to the world. */
public record StampedPose(long time, Pose pose) {}
