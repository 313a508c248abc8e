package headland.formats.ros;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import headland.core.cloud.Cloud;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.CameraInfo;
import headland.core.message.CompressedImage;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.JoystickState;
import headland.core.message.Message;
import headland.core.message.PlanarScan;
import headland.core.message.RawImage;
import headland.core.message.Scan;
import headland.core.message.TagDetections;
import headland.core.message.Transforms;
import headland.core.message.Twist;
import headland.core.message.WheelSample;
import headland.core.recording.Entry;
import headland.core.testing.TestData;
import headland.core.time.Nanos;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Compares entries with what Python's rosbags decodes. Text and bulk go by their checksums. */
public final class MessageValues {
  private MessageValues() {}

  /** The lines of read_with_rosbags.py, as words. */
  public static List<String[]> byRosbags(Path recording) {
    return TestData.runPython("src/test/python/read_with_rosbags.py", recording)
        .lines()
        .map(line -> line.split(" "))
        .toList();
  }

  public static void assertSame(List<Entry> entries, List<String[]> rosbags) {
    List<String[]> lines =
        rosbags.stream().sorted(Comparator.comparing(words -> words[0])).toList();
    List<Entry> sorted =
        entries.stream().sorted(Comparator.comparing(entry -> entry.topic().name())).toList();
    assertThat(sorted.size()).isPositive().isEqualTo(lines.size());
    for (int i = 0; i < lines.size(); i++) {
      String[] words = lines.get(i);
      Entry entry = sorted.get(i);
      assertEquals(words[0] + " " + words[1], entry.topic().name() + " " + entry.recordTime());
      assertEquals(Long.parseLong(words[2]), entry.message().time(), words[0]);
      // A point's age is a float.
      double tolerance = entry.message() instanceof Scan ? 1e-8 : 1e-14;
      assertArrayEquals(numbers(words), flat(entry.message()).toArray(), tolerance, words[0]);
    }
  }

  /** Those after the first three words. */
  private static double[] numbers(String[] words) {
    return Arrays.stream(words)
        .skip(3)
        .mapToDouble(word -> word.equals("nan") ? Double.NaN : Double.parseDouble(word))
        .toArray();
  }

  private static DoubleStream of(Message message) {
    return switch (message) {
      case Scan scan -> of(scan);
      case ImuSample imu -> flat(imu.angularVelocity(), imu.acceleration(), imu.orientation());
      case WheelSample m -> flat(m.odometryFromBase(), m.velocity(), m.angularVelocity());
      case GnssFix m ->
          flat(
              List.of(GnssFix.Status.values()).indexOf(m.status()) - 1,
              m.latitudeDegrees(),
              m.longitudeDegrees(),
              m.height(),
              m.covariance());
      case RawImage m ->
          flat(
              m.width(),
              m.height(),
              m.encoding(),
              m.order().equals(BIG_ENDIAN) ? 1 : 0,
              m.step(),
              m.data());
      case CompressedImage m -> flat(m.format(), m.data());
      case CameraInfo m ->
          flat(
              m.width(),
              m.height(),
              m.distortionModel(),
              m.readout(),
              m.distortion(),
              m.intrinsics(),
              m.rectification(),
              m.projection());
      case PlanarScan m ->
          flat(
              m.firstAngle(),
              m.angleStep(),
              m.raySeconds(),
              m.minRange(),
              m.maxRange(),
              m.ranges(),
              m.intensities());
      case JoystickState m -> flat(m.axes(), m.buttons());
      case Twist m -> flat(m.velocity(), m.angularVelocity());
      case TagDetections m ->
          m.tags().stream()
              .flatMapToDouble(
                  t -> flat(t.family(), t.ids(), t.sizes(), t.cameraFromTag(), t.corners()));
      case Transforms m -> flat(m.transforms().toArray());
    };
  }

  private static DoubleStream of(Scan scan) {
    Cloud points = scan.points();
    int size = points.size();
    double age =
        IntStream.range(0, size)
            .mapToDouble(i -> scan.hasPointTimes() ? scan.ages()[i] : 0)
            .average()
            .orElse(0);
    Object[] columns =
        List.of(points.x(), points.y(), points.z(), points.intensity()).stream()
            .map(column -> Arrays.copyOf(column, size))
            .toArray();
    return flat(size, flat(columns).toArray(), age);
  }

  private static DoubleStream flat(@Nullable Object... values) {
    return Arrays.stream(values).flatMapToDouble(MessageValues::one);
  }

  private static DoubleStream one(@Nullable Object value) {
    return switch (value) {
      case null -> DoubleStream.empty();
      case Message message -> of(message);
      case Number number -> DoubleStream.of(number.doubleValue());
      case double[] numbers -> Arrays.stream(numbers);
      case int[] numbers -> Arrays.stream(numbers).asDoubleStream();
      case Vec3(double x, double y, double z) -> flat(x, y, z);
      case Mat3 matrix -> flat(matrix.row0(), matrix.row1(), matrix.row2());
      case Rotation q -> flat(q.w(), q.x(), q.y(), q.z());
      case Pose pose -> flat(pose.translation(), pose.rotation());
      case CameraInfo.Readout part ->
          flat(part.left(), part.top(), part.binningX(), part.binningY());
      case Transforms.Stamped(long time, var link) ->
          flat(
              time / Nanos.PER_SECOND,
              time % Nanos.PER_SECOND,
              link.parent(),
              link.child(),
              link.parentFromChild());
      case String text -> one(text.getBytes(UTF_8));
      case float[] numbers -> {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * numbers.length).order(LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(numbers);
        yield one(bytes.array());
      }
      case byte[] bytes -> {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        yield one(checksum.getValue());
      }
      default -> throw new IllegalArgumentException(value.toString());
    };
  }
}
