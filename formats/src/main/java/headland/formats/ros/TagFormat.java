package headland.formats.ros;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.TagDetections;
import headland.core.message.TagDetections.Tag;
import headland.core.recording.Topic.Sensor;
import headland.formats.MalformedException;
import headland.formats.ros.RosInput.Header;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the AprilTagDetectionArray of apriltag_ros (poses) and of apriltag_msgs (corners). Versions
 * and forks of both add and change fields under the same name, so fields are found by the
 * recording's own definition, and by the usual one only if it has none.
 */
final class TagFormat implements TopicFormat {
  private static final int POSE_VALUES = 7;
  private static final int CORNER_VALUES = 8;

  @Override
  public Sensor sensor() {
    return Sensor.TAGS;
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    String type = source.channel().plainType();
    Definition definition =
        Definition.parse(type, source.channel().definition()).orElseGet(() -> usual(type));
    return (message, out) ->
        out.accept(detections(DefinedReader.read(definition, message.input())));
  }

  private static Definition usual(String type) {
    byte[] text = Definition.bundled(type.substring(0, type.indexOf('/')) + ".msg");
    return Definition.parse(type, new String(text, UTF_8)).orElseThrow();
  }

  private static TagDetections detections(Map<String, Object> message) {
    if (message.get("header") instanceof Header header
        && message.get("detections") instanceof List<?> tags) {
      return new TagDetections(header.stamp(), tags.stream().map(TagFormat::tag).toList());
    }
    throw new MalformedException("it has no header and list of detections");
  }

  private static Tag tag(Object detection) {
    if (!(detection instanceof Map<?, ?> fields && fields.containsKey("id"))) {
      throw new MalformedException("its detections have no id");
    }
    double[] corners = numbers(fields.get("corners")).toArray();
    return new Tag(
        fields.get("family") instanceof String family ? family : "",
        numbers(fields.get("id")).mapToInt(id -> (int) id).toArray(),
        numbers(fields.get("size")).toArray(),
        pose(fields.get("pose")),
        corners.length == CORNER_VALUES ? corners : new double[0]);
  }

  /** Looks through the stamp and the covariance in which a pose may be wrapped. */
  private static @Nullable Pose pose(@Nullable Object field) {
    if (field instanceof Map<?, ?> wrapper && wrapper.containsKey("pose")) {
      return pose(wrapper.get("pose"));
    }
    double[] values = numbers(field).toArray();
    if (values.length != POSE_VALUES) {
      return null;
    }
    Rotation rotation = Rotation.fromQuaternion(values[6], values[3], values[4], values[5]);
    boolean stated =
        Double.isFinite(rotation.w()) && Arrays.stream(values).allMatch(Double::isFinite);
    return stated ? new Pose(rotation, Vec3.of(values, 0)) : null;
  }

  /** All the numbers in a field, in order, however they are nested. */
  private static DoubleStream numbers(@Nullable Object field) {
    return switch (field) {
      case Double number -> DoubleStream.of(number);
      case List<?> list -> list.stream().flatMapToDouble(TagFormat::numbers);
      case Map<?, ?> fields -> fields.values().stream().flatMapToDouble(TagFormat::numbers);
      case null, default -> DoubleStream.empty();
    };
  }
}
