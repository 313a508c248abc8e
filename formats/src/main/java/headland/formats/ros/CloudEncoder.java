package headland.formats.ros;

import static headland.formats.cloud.FieldType.FLOAT32;
import static headland.formats.cloud.FieldType.UINT16;
import static headland.formats.cloud.FieldType.UINT32;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import headland.formats.cloud.FieldType;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;

/** Serialises scans as PointCloud2 messages in one driver's layout. */
final class CloudEncoder {
  private record Field(String name, int offset, FieldType type) {}

  private static final Field X = new Field("x", 0, FLOAT32);
  private static final Field Y = new Field("y", 4, FLOAT32);
  private static final Field Z = new Field("z", 8, FLOAT32);

  private static final int OUSTER_STEP = 48;
  private static final Field SIGNAL = new Field("intensity", 16, FLOAT32);
  private static final Field NANOS = new Field("t", 20, UINT32);
  private static final Field REFLECTIVITY = new Field("reflectivity", 24, UINT16);
  private static final Field ROW = new Field("ring", 26, UINT16);
  private static final Field AMBIENT = new Field("ambient", 28, UINT16);
  private static final Field MILLIMETRES = new Field("range", 32, UINT32);
  private static final List<Field> OUSTER =
      List.of(X, Y, Z, SIGNAL, NANOS, REFLECTIVITY, ROW, AMBIENT, MILLIMETRES);

  private static final int VELODYNE_STEP = 22;
  private static final Field INTENSITY = new Field("intensity", 12, FLOAT32);
  private static final Field RING = new Field("ring", 16, UINT16);
  private static final Field SECONDS = new Field("time", 18, FLOAT32);
  private static final List<Field> VELODYNE = List.of(X, Y, Z, INTENSITY, RING, SECONDS);

  /** Steps in the sine of elevation: a dozen to each beam of a 128-beam sensor. */
  private static final int SINE_STEPS = 8192;

  private final CloudLayout layout;
  private final int[] ringBySine = new int[SINE_STEPS + 1];

  CloudEncoder(CloudLayout layout) {
    this.layout = layout;
    int top = layout.beams() - 1;
    for (int step = 0; step <= SINE_STEPS; step++) {
      double share = Math.asin(2.0 * step / SINE_STEPS - 1) / layout.verticalField() + 0.5;
      ringBySine[step] = Math.clamp(Math.round(share * top), 0, top);
    }
  }

  void write(Scan scan, long sequence, String frame, RosOutput out) {
    switch (layout.driver()) {
      case OUSTER -> writeOuster(scan, sequence, frame, out);
      case VELODYNE -> writeVelodyne(scan, sequence, frame, out);
    }
  }

  private void writeVelodyne(Scan scan, long sequence, String frame, RosOutput out) {
    Cloud points = scan.points();
    out.header(sequence, scan.time(), frame);
    ByteBuffer data = beginTable(1, points.size(), VELODYNE, VELODYNE_STEP, out);
    for (int i = 0, at = 0; i < points.size(); i++, at += VELODYNE_STEP) {
      putPosition(points, i, data, at);
      data.putFloat(at + INTENSITY.offset, points.intensity()[i]);
      data.putChar(at + RING.offset, (char) ring(points, i));
      data.putFloat(at + SECONDS.offset, -age(scan, i));
    }
    out.int8(1); // Dense: no point is NaN.
  }

  private void writeOuster(Scan scan, long sequence, String frame, RosOutput out) {
    Cloud points = scan.points();
    int[] cells = cells(scan);
    boolean grid = cells.length > 0;
    long duration = grid ? columnNanos(layout.columns() - 1) : 0;
    for (int i = 0; i < points.size(); i++) {
      duration = Math.max(duration, Nanos.ofSeconds(age(scan, i)));
    }
    out.header(sequence, scan.time() - duration, frame);
    int height = grid ? layout.beams() : 1;
    int width = grid ? layout.columns() : points.size();
    ByteBuffer data = beginTable(height, width, OUSTER, OUSTER_STEP, out);
    for (int column = 0; grid && column < width; column++) {
      int nanos = (int) (duration - columnNanos(width - 1 - column));
      for (int row = 0; row < height; row++) {
        int at = (row * width + column) * OUSTER_STEP;
        data.putInt(at + NANOS.offset, nanos).putChar(at + ROW.offset, (char) row);
      }
    }
    for (int i = 0; i < points.size(); i++) {
      int at = (grid ? cells[i] : i) * OUSTER_STEP;
      putPosition(points, i, data, at);
      data.putFloat(at + SIGNAL.offset, points.intensity()[i]);
      data.putInt(at + NANOS.offset, (int) (duration - Nanos.ofSeconds(age(scan, i))));
      data.putChar(at + REFLECTIVITY.offset, (char) Math.min(points.intensity()[i], 255));
      data.putChar(at + ROW.offset, (char) (layout.beams() - 1 - ring(points, i)));
      data.putInt(at + MILLIMETRES.offset, Math.round(range(points, i) * 1000));
    }
    out.int8(1); // Dense: no point is NaN.
  }

  /** Each point's place in the grid; none if the scan does not fit it. */
  private int[] cells(Scan scan) {
    int[] cells = new int[scan.hasPointTimes() ? scan.points().size() : 0];
    BitSet taken = new BitSet();
    double columnsPerSecond = layout.columns() / layout.sweepSeconds();
    for (int i = 0; i < cells.length; i++) {
      int column = layout.columns() - 1 - (int) Math.round(age(scan, i) * columnsPerSecond);
      cells[i] = (layout.beams() - 1 - ring(scan.points(), i)) * layout.columns() + column;
      if (column < 0 || column >= layout.columns() || taken.get(cells[i])) {
        return new int[0];
      }
      taken.set(cells[i]);
    }
    return cells;
  }

  private long columnNanos(int columns) {
    return Nanos.ofSeconds(columns * layout.sweepSeconds() / layout.columns());
  }

  /** The beam, counted from the bottom. */
  private int ring(Cloud points, int i) {
    float sine = points.z()[i] / range(points, i);
    return ringBySine[Math.clamp(Math.round((sine + 1) * (SINE_STEPS / 2f)), 0, SINE_STEPS)];
  }

  private static float range(Cloud points, int i) {
    float x = points.x()[i];
    float y = points.y()[i];
    float z = points.z()[i];
    return (float) Math.sqrt(x * x + y * y + z * z);
  }

  private static float age(Scan scan, int i) {
    return scan.hasPointTimes() ? scan.ages()[i] : 0;
  }

  private static void putPosition(Cloud points, int i, ByteBuffer data, int at) {
    data.putFloat(at + X.offset, points.x()[i]);
    data.putFloat(at + Y.offset, points.y()[i]);
    data.putFloat(at + Z.offset, points.z()[i]);
  }

  /** Writes the fields from the height to the data, and returns the data, all zeros. */
  private static ByteBuffer beginTable(
      int height, int width, List<Field> fields, int step, RosOutput out) {
    out.uint32(height).uint32(width).uint32(fields.size());
    for (Field field : fields) {
      int datatype = PointCloud2.DATATYPES.indexOf(field.type) + 1;
      out.string(field.name).uint32(field.offset).int8(datatype).uint32(1);
    }
    int rowStep = width * step;
    int size = height * rowStep;
    return out.int8(0).uint32(step).uint32(rowStep).uint32(size).zeros(size);
  }
}
