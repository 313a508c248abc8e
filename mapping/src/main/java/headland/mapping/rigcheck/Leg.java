package headland.mapping.rigcheck;

import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;

/** Three poses of the LiDAR, a fraction of a second apart. */
record Leg(StampedPose start, StampedPose middle, StampedPose end) {
  double seconds() {
    return Nanos.toSeconds(end.time() - start.time());
  }

  /** The mean, in the LiDAR's frame. */
  Vec3 turnRate() {
    return start
        .pose()
        .rotation()
        .inverse()
        .times(end.pose().rotation())
        .log()
        .times(1 / seconds());
  }

  /** A pose as seen from the middle one. */
  Pose fromMiddle(StampedPose other) {
    return middle.pose().inverse().times(other.pose());
  }
}
