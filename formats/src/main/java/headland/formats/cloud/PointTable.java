package headland.formats.cloud;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Points as a file or a message stores them.
 *
 * @param data from index zero to its limit, set to the byte order of the values
 */
public record PointTable(ByteBuffer data, int count, List<PointField> fields) {
  private static final long HEAP = Runtime.getRuntime().maxMemory();

  /** Thirty times the sweep of the densest spinning LiDAR, or what a small heap can decode. */
  private static final int MAX_POINTS = (int) Math.min(16_000_000, HEAP / 160);

  /** Over ten times a dense sweep written as text, or what a small heap can parse. */
  private static final int MAX_BYTES = (int) Math.min(512 << 20, HEAP / 8);

  /** The number of points that a header claims, if one scan can have that many. */
  public static int checkedCount(long claimed) {
    if (claimed < 0 || claimed > MAX_POINTS) {
      throw new MalformedException(
          "it claims "
              + claimed
              + " points, and a scan may have at most "
              + MAX_POINTS
              + " with this heap");
    }
    return (int) claimed;
  }

  /** The size that a scan has or claims, if one scan can be that large. */
  static int checkedBytes(long claimed) {
    if (claimed > MAX_BYTES) {
      throw new MalformedException(
          "its points take "
              + claimed
              + " bytes, and a scan may take at most "
              + (MAX_BYTES >> 20)
              + " MiB with this heap");
    }
    return (int) claimed;
  }

  /** The field with the earliest of these names, in any letter case; null if there is none. */
  @Nullable PointField find(List<String> names) {
    for (String name : names) {
      for (PointField field : fields) {
        if (field.name().equalsIgnoreCase(name)) {
          return checked(field);
        }
      }
    }
    return null;
  }

  /** Takes a point and its place in the table. */
  interface Visitor {
    void visit(int index, double x, double y, double z);
  }

  /** Visits the points that have a return, in order. Slower than decoding a scan. */
  void forEachReturn(Visitor visitor) {
    PointField xs = require("x");
    PointField ys = require("y");
    PointField zs = require("z");
    for (int i = 0; i < count; i++) {
      double x = xs.read(data, i);
      double y = ys.read(data, i);
      double z = zs.read(data, i);
      if (ReturnFilter.isReturn(x, y, z)) {
        visitor.visit(i, x, y, z);
      }
    }
  }

  PointField require(String name) {
    PointField field = find(List.of(name));
    if (field == null) {
      List<String> names = fields.stream().map(PointField::name).toList();
      throw new MalformedException("its points have no field " + name + ", only " + names);
    }
    return field;
  }

  private PointField checked(PointField field) {
    long end = field.offset() + (count - 1L) * field.stride() + field.type().bytes();
    if (field.offset() < 0 || field.stride() < field.type().bytes() || end > data.limit()) {
      throw new MalformedException(
          "its " + data.limit() + " bytes are too few for the " + count + " points it claims");
    }
    return field;
  }
}
