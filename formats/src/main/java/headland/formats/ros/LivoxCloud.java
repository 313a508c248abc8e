package headland.formats.ros;

import headland.formats.cloud.FieldType;
import headland.formats.cloud.PointField;
import headland.formats.cloud.PointTable;
import headland.formats.ros.CloudTopicFormat.Grid;
import java.util.List;

/** Finds the table of points in Livox's CustomMsg, without copying it. */
final class LivoxCloud {
  private static final int POINT_BYTES = 19;

  /** CDR pads each point but the last, so that the next starts on a multiple of four. */
  private static final int PADDED_POINT_BYTES = 20;

  /** The LiDAR's number and three reserved bytes. */
  private static final int ID_BYTES = 4;

  private LivoxCloud() {}

  /** Reads what follows the header. */
  static Grid read(RosInput in) {
    in.int64(); // The time base, which Livox's drivers also give as the stamp.
    in.uint32(); // The number of points, which their list repeats.
    in.numbers(ID_BYTES, 1);
    int count = PointTable.checkedCount(in.count(POINT_BYTES));
    int stride = in.isRos2() ? PADDED_POINT_BYTES : POINT_BYTES;
    List<PointField> fields =
        List.of(
            new PointField("offset_time", FieldType.UINT32, 0, stride),
            new PointField("x", FieldType.FLOAT32, 4, stride),
            new PointField("y", FieldType.FLOAT32, 8, stride),
            new PointField("z", FieldType.FLOAT32, 12, stride),
            new PointField("reflectivity", FieldType.UINT8, 16, stride),
            new PointField("tag", FieldType.UINT8, 17, stride),
            new PointField("line", FieldType.UINT8, 18, stride));
    long bytes = count == 0 ? 0 : (count - 1L) * stride + POINT_BYTES;
    return new Grid(1, new PointTable(in.numbers(bytes, 1), count, fields));
  }
}
