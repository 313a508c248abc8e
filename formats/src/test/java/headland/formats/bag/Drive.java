package headland.formats.bag;

import headland.core.cloud.Cloud;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.Scan;
import headland.core.message.WheelSample;
import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.formats.ros.CloudLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded messages of every sensor, ten rounds a second. */
public final class Drive {
  public static final long START = 1_700_000_000_000_000_000L;
  public static final long PERIOD = 100_000_000;
  static final Topic LIDAR = new Topic("/points", "", Sensor.LIDAR, "os_sensor", 0);
  static final Topic IMU = new Topic("/imu", "", Sensor.IMU, "imu_link", 0);
  static final Topic WHEELS = new Topic("/odom", "", Sensor.WHEELS, "base_link", 0);
  static final Topic GNSS = new Topic("/fix", "", Sensor.GNSS, "antenna", 0);

  private Drive() {}

  /** Four entries for each round from {@code first} up to {@code end}. */
  public static List<Entry> rounds(int first, int end, CloudLayout layout) {
    List<Entry> entries = new ArrayList<>();
    for (int round = first; round < end; round++) {
      Random random = new Random(round);
      long time = START + round * PERIOD;
      Vec3 up = vector(random).plus(new Vec3(0, 0, 9.8));
      Pose pose = new Pose(Rotation.exp(vector(random)), vector(random));
      GnssFix.Status status = List.of(GnssFix.Status.values()).get(round % 4);
      Mat3 covariance = Mat3.diagonal(new Vec3(1, 2, 3));
      entries.add(new Entry(LIDAR, time + 1, sweep(time, layout, random)));
      entries.add(new Entry(IMU, time + 2, new ImuSample(time, vector(random), up)));
      entries.add(new Entry(WHEELS, time + 3, new WheelSample(time, pose, vector(random), up)));
      entries.add(
          new Entry(GNSS, time + 4, new GnssFix(time, status, 52.5, -1.25, 80, covariance)));
    }
    return entries;
  }

  /** A fifth of the rays have no return. */
  static Scan sweep(long time, CloudLayout layout, Random random) {
    Cloud cloud = Cloud.allocate(layout.beams() * layout.columns());
    float[] ages = new float[cloud.size()];
    int size = 0;
    for (int beam = 0; beam < layout.beams(); beam++) {
      double elevation = layout.verticalField() * (0.5 - beam / (layout.beams() - 1.0));
      for (int column = 0; column < layout.columns(); column++) {
        if (random.nextInt(5) > 0) {
          double azimuth = 2 * Math.PI * column / layout.columns();
          double range = random.nextDouble(1, 20);
          cloud.x()[size] = (float) (range * Math.cos(elevation) * Math.cos(azimuth));
          cloud.y()[size] = (float) (range * Math.cos(elevation) * Math.sin(azimuth));
          cloud.z()[size] = (float) (range * Math.sin(elevation));
          cloud.intensity()[size] = random.nextInt(256);
          ages[size++] = (layout.columns() - 1 - column) * 0.1f / layout.columns();
        }
      }
    }
    return new Scan(time, cloud.first(size), ages);
  }

  private static Vec3 vector(Random random) {
    return new Vec3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
  }
}
