package headland.formats.ros;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.cloud.FieldType;
import headland.formats.cloud.PointField;
import headland.formats.cloud.PointTable;
import headland.formats.ros.CloudTopicFormat.Grid;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/** Finds the table of points in a sensor_msgs/PointCloud2, without copying it. */
final class PointCloud2 {
  /** By PointField's datatype, which counts from one. Some drivers use 9 and 10 for 64 bits. */
  static final List<FieldType> DATATYPES =
      List.of(
          FieldType.INT8,
          FieldType.UINT8,
          FieldType.INT16,
          FieldType.UINT16,
          FieldType.INT32,
          FieldType.UINT32,
          FieldType.FLOAT32,
          FieldType.FLOAT64,
          FieldType.INT64,
          FieldType.INT64);

  /** An empty name, the offset, the datatype and the count. */
  private static final int LEAST_FIELD_BYTES = 13;

  private record Declared(String name, long offset, int datatype) {}

  private PointCloud2() {}

  /** Reads what follows the header. */
  static Grid read(RosInput in) {
    long height = in.uint32();
    long width = in.uint32();
    int count = PointTable.checkedCount(height * width);
    List<Declared> declared = new ArrayList<>();
    for (int left = in.count(LEAST_FIELD_BYTES); left > 0; left--) {
      declared.add(new Declared(in.string(), in.uint32(), in.int8()));
      in.uint32(); // The count of values, of which only the first is ever wanted.
    }
    ByteOrder order = in.int8() == 0 ? LITTLE_ENDIAN : BIG_ENDIAN;
    int pointStep = (int) in.uint32();
    long rowStep = in.uint32();
    ByteBuffer data = in.bytes();
    // Drivers often get row_step wrong, so it is believed only when the data's size bears it out.
    long rowBytes = width * pointStep;
    boolean padded = 0 < rowBytes && rowBytes < rowStep && height * rowStep == data.limit();
    if (padded && height > 1) {
      data = withoutRowPadding(data, (int) height, (int) rowStep, (int) rowBytes);
    }
    List<PointField> fields = new ArrayList<>();
    for (Declared field : declared) {
      if (1 <= field.datatype && field.datatype <= DATATYPES.size()) {
        FieldType type = DATATYPES.get(field.datatype - 1);
        fields.add(new PointField(field.name, type, (int) field.offset, pointStep));
      }
    }
    return new Grid(
        height,
        new PointTable(data.order(order), count, fields),
        count > 0 && !padded && rowStep != rowBytes);
  }

  private static ByteBuffer withoutRowPadding(ByteBuffer data, int rows, int step, int rowBytes) {
    ByteBuffer packed = ByteBuffer.allocate(rows * rowBytes);
    for (int row = 0; row < rows; row++) {
      packed.put(row * rowBytes, data, row * step, rowBytes);
    }
    return packed;
  }
}
