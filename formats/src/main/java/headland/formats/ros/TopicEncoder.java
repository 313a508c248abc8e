package headland.formats.ros;

import headland.core.message.CameraInfo;
import headland.core.message.CompressedImage;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.message.RawImage;
import headland.core.message.Scan;
import headland.core.message.Twist;
import headland.core.message.WheelSample;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import java.util.List;

/** Serialises one topic's messages for ROS 1. */
public final class TopicEncoder {
  /** REP 105's name for the frame in which wheels are integrated. */
  private static final String ODOMETRY_FRAME = "odom";

  private final Topic topic;
  private final CloudEncoder clouds;
  private long sequence;

  /** The {@code layout} matters only for a LiDAR's topic. */
  public TopicEncoder(Topic topic, CloudLayout layout) {
    this.topic = topic;
    this.clouds = new CloudEncoder(layout);
  }

  /** Whether the topic is of a kind that can be written. */
  public static boolean writes(Topic topic) {
    return switch (topic.sensor()) {
      case LIDAR, IMU, WHEELS, GNSS, CAMERA, CAMERA_INFO, TWIST -> true;
      case TAGS, PLANAR_LIDAR, JOYSTICK, TRANSFORMS, OTHER -> false;
    };
  }

  /** Appends the message, and returns the type as which it was written. */
  public RosType write(Message message, RosOutput out) {
    long number = sequence++;
    return switch (message) {
      case Scan scan -> {
        clouds.write(scan, number, topic.frame(), out);
        yield RosType.POINT_CLOUD;
      }
      case ImuSample sample -> {
        SensorMessages.write(sample, out.header(number, sample.time(), topic.frame()));
        yield RosType.IMU;
      }
      case WheelSample sample -> {
        out.header(number, sample.time(), ODOMETRY_FRAME);
        SensorMessages.write(sample, topic.frame(), out);
        yield RosType.ODOMETRY;
      }
      case GnssFix fix -> {
        SensorMessages.write(fix, out.header(number, fix.time(), topic.frame()));
        yield RosType.NAV_SAT_FIX;
      }
      case CompressedImage image -> {
        CameraMessages.write(image, out.header(number, image.time(), topic.frame()));
        yield RosType.COMPRESSED_IMAGE;
      }
      case RawImage image -> {
        CameraMessages.write(image, out.header(number, image.time(), topic.frame()));
        yield RosType.IMAGE;
      }
      case CameraInfo info -> {
        CameraMessages.write(info, out.header(number, info.time(), topic.frame()));
        yield RosType.CAMERA_INFO;
      }
      case Twist twist -> {
        out.header(number, twist.time(), topic.frame());
        out.vector(twist.velocity()).vector(twist.angularVelocity());
        yield RosType.TWIST;
      }
      default -> throw new IllegalArgumentException(topic.name() + " cannot be written");
    };
  }

  /** Appends the rig as one TF message, turning links so that each frame has one parent. */
  public static void writeRig(Rig rig, long stamp, RosOutput out) {
    writeTransforms(TransformTree.of(rig), stamp, out);
  }

  /** Appends one TF message with the links as they are. */
  public static void writeTransforms(List<Link> links, long stamp, RosOutput out) {
    out.uint32(links.size());
    for (Link link : links) {
      out.header(0, stamp, link.parent()).string(link.child()).pose(link.parentFromChild());
    }
  }
}
