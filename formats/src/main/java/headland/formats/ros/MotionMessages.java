package headland.formats.ros;

import headland.core.message.JoystickState;
import headland.core.message.Transforms;
import headland.core.message.Transforms.Stamped;
import headland.core.message.Twist;
import headland.core.rig.Rig.Link;
import headland.formats.ros.RosInput.Header;
import java.util.ArrayList;
import java.util.List;

/** The layouts of Twist, Joy and TF, after any header. */
final class MotionMessages {
  private static final int POSE_BYTES = 7 * Double.BYTES;

  private MotionMessages() {}

  static Twist readTwist(RosInput in, long time) {
    return new Twist(time, in.vector(), in.vector());
  }

  static JoystickState readJoystick(RosInput in, long stamp) {
    return new JoystickState(stamp, in.float32s(), in.int32s());
  }

  /** Only a message without transforms is left with the record time. */
  static Transforms readTransforms(RosInput in, long recordTime) {
    List<Stamped> transforms = new ArrayList<>();
    for (int left = in.count(POSE_BYTES); left > 0; left--) {
      Header header = in.header();
      transforms.add(new Stamped(header.stamp(), new Link(header.frame(), in.frame(), in.pose())));
    }
    return new Transforms(
        transforms.isEmpty() ? recordTime : transforms.getFirst().time(), transforms);
  }
}
