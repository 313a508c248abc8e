package headland.formats.cloud;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** The part of writing a cloud that differs between formats. */
sealed interface PointEncoder permits LasEncoder, FloatEncoder {
  /** The header for {@code count} points. Its length does not depend on them. */
  ByteBuffer header(long count);

  int pointBytes();

  /** Looks at points before they are encoded, and may revise those that {@code file} holds. */
  default void prepare(Cloud points, FileChannel file) throws IOException {}

  /** Appends the points from {@code start} up to {@code end}, each moved by {@code origin}. */
  void encode(Cloud points, int start, int end, Vec3 origin, ByteBuffer out);
}
