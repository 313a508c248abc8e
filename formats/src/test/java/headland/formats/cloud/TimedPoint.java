package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** One return, for comparing decoders that order their points and cut their scans differently. */
public record TimedPoint(Vec3 position, double intensity, long time) {
  public static List<TimedPoint> in(List<Scan> scans, Pose targetFromLidar) {
    List<TimedPoint> points = new ArrayList<>();
    for (Scan scan : scans) {
      for (int i = 0; i < scan.points().size(); i++) {
        long time = scan.time() - Nanos.ofSeconds(scan.ages()[i]);
        points.add(
            new TimedPoint(
                targetFromLidar.apply(scan.points().point(i)), scan.points().intensity()[i], time));
      }
    }
    return points;
  }

  /** An oracle's rows of x, y, z, intensity and nanoseconds after {@code zero}. */
  public static List<TimedPoint> read(Path file, long zero) throws IOException {
    return rows(file, 5).stream()
        .map(row -> new TimedPoint(Vec3.of(row, 0), row[3], zero + Math.round(row[4])))
        .toList();
  }

  /** A file of float64, as NumPy writes it. */
  public static List<double[]> rows(Path file, int columns) throws IOException {
    DoubleBuffer values =
        ByteBuffer.wrap(Files.readAllBytes(file)).order(LITTLE_ENDIAN).asDoubleBuffer();
    List<double[]> rows = new ArrayList<>();
    while (values.hasRemaining()) {
      rows.add(new double[columns]);
      values.get(rows.getLast());
    }
    return rows;
  }

  /**
   * The furthest that an expected point lies from the nearest actual one of its intensity and, to
   * within {@code nanos}, its time.
   */
  public static double worstMiss(List<TimedPoint> expected, List<TimedPoint> actual, long nanos) {
    NavigableMap<Long, List<TimedPoint>> byTime = new TreeMap<>();
    actual.forEach(point -> byTime.computeIfAbsent(point.time, _ -> new ArrayList<>()).add(point));
    double worst = expected.isEmpty() ? Double.NaN : 0;
    for (TimedPoint wanted : expected) {
      double nearest = Double.POSITIVE_INFINITY;
      for (List<TimedPoint> points :
          byTime.subMap(wanted.time - nanos, wanted.time + nanos).values()) {
        for (TimedPoint point : points) {
          if (point.intensity == wanted.intensity) {
            nearest = Math.min(nearest, point.position.distanceTo(wanted.position));
          }
        }
      }
      worst = Math.max(worst, nearest);
    }
    return worst;
  }
}
