package headland.formats.bag;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.message.Scan;
import headland.core.message.WheelSample;
import headland.core.recording.Entry;
import headland.core.testing.TestData;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Compares entries with what Python's rosbags decodes. A cloud is its size and its means. */
final class MessageValues {
  private MessageValues() {}

  /** The lines of read_with_rosbags.py, as words. */
  static List<String[]> byRosbags(Path bag) {
    return TestData.runPython("src/test/python/read_with_rosbags.py", bag)
        .lines()
        .map(line -> line.split(" "))
        .toList();
  }

  static void assertSame(List<Entry> entries, List<String[]> rosbags) {
    List<String[]> lines =
        rosbags.stream()
            .filter(words -> !words[0].equals("tf"))
            .sorted(Comparator.comparing(words -> words[0]))
            .toList();
    List<Entry> sorted =
        entries.stream().sorted(Comparator.comparing(entry -> entry.topic().name())).toList();
    assertThat(sorted).isNotEmpty().hasSameSizeAs(lines);
    for (int i = 0; i < lines.size(); i++) {
      String[] words = lines.get(i);
      Entry entry = sorted.get(i);
      assertEquals(words[0] + " " + words[1], entry.topic().name() + " " + entry.recordTime());
      assertEquals(Long.parseLong(words[2]), entry.message().time());
      assertArrayEquals(numbers(words), of(entry.message()), 1e-8, words[0]);
    }
  }

  /** Those after the first three words. */
  static double[] numbers(String[] words) {
    return Arrays.stream(words)
        .skip(3)
        .mapToDouble(word -> word.equals("nan") ? Double.NaN : Double.parseDouble(word))
        .toArray();
  }

  static double[] of(Pose pose) {
    Rotation q = pose.rotation();
    return join(of(pose.translation()), q.w(), q.x(), q.y(), q.z());
  }

  static double[] of(Message message) {
    return switch (message) {
      case Scan scan -> of(scan);
      case ImuSample imu -> of(imu.angularVelocity(), imu.acceleration());
      case WheelSample wheels ->
          join(of(wheels.odometryFromBase()), of(wheels.velocity(), wheels.angularVelocity()));
      case GnssFix fix ->
          join(
              new double[] {
                Arrays.asList(GnssFix.Status.values()).indexOf(fix.status()) - 1,
                fix.latitudeDegrees(),
                fix.longitudeDegrees(),
                fix.height()
              },
              of(fix.covariance().row0(), fix.covariance().row1(), fix.covariance().row2()));
      default -> throw new IllegalArgumentException(message.toString());
    };
  }

  private static double[] of(Scan scan) {
    Cloud points = scan.points();
    float[] ages = scan.hasPointTimes() ? scan.ages() : new float[points.size()];
    double[] means =
        List.of(points.x(), points.y(), points.z(), points.intensity(), ages).stream()
            .mapToDouble(c -> IntStream.range(0, points.size()).mapToDouble(i -> c[i]).sum())
            .map(sum -> sum / points.size())
            .toArray();
    return join(new double[] {points.size()}, means);
  }

  private static double[] of(Vec3... vectors) {
    return Arrays.stream(vectors)
        .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()))
        .toArray();
  }

  private static double[] join(double[] first, double... second) {
    return DoubleStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
  }
}
