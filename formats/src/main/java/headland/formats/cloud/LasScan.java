package headland.formats.cloud;

import headland.core.Warnings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads a whole LAS or LAZ file as the table of one scan. */
final class LasScan {
  private final List<LasPoints> batches = new ArrayList<>();
  private final PointColumns columns = new PointColumns();
  private final ByteBuffer data;
  private final int count;

  private LasScan(LasReader reader) {
    count = PointTable.checkedCount(reader.count());
    for (LasPoints points; (points = reader.next()) != null; ) {
      batches.add(points);
    }
    data =
        ByteBuffer.allocate(count * (4 * Double.BYTES + Float.BYTES))
            .order(ByteOrder.nativeOrder());
  }

  static PointTable read(Path file, int threads, Warnings warnings) {
    try (LasReader reader = LasReader.open(file, threads, warnings)) {
      return new LasScan(reader).table();
    }
  }

  private PointTable table() {
    add("x", LasPoints::x);
    add("y", LasPoints::y);
    add("z", LasPoints::z);
    // LAS times are always seconds: those of a survey must not pass for a sweep in a finer unit.
    add(
        secondsTaken() <= SweepClock.MAX_SWEEP_SECONDS ? "time" : "survey_time",
        LasPoints::gpsSeconds);
    columns.add("intensity", FieldType.FLOAT32, 1);
    for (LasPoints points : batches) {
      data.asFloatBuffer().put(points.intensity());
      data.position(data.position() + points.size() * Float.BYTES);
    }
    return columns.byColumn(data, count);
  }

  private void add(String name, Function<LasPoints, double[]> column) {
    columns.add(name, FieldType.FLOAT64, 1);
    for (LasPoints points : batches) {
      data.asDoubleBuffer().put(column.apply(points));
      data.position(data.position() + points.size() * Double.BYTES);
    }
  }

  private double secondsTaken() {
    double first = Double.POSITIVE_INFINITY;
    double last = Double.NEGATIVE_INFINITY;
    for (LasPoints points : batches) {
      for (double seconds : points.gpsSeconds()) {
        first = Math.min(first, seconds);
        last = Math.max(last, seconds);
      }
    }
    return last - first;
  }
}
