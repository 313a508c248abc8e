package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.nio.ByteBuffer;

/**
 * Encodes PLY and PCD, which differ only in their headers. Coordinates are float32, which every
 * viewer reads, unless the cloud is so far from zero that it needs float64.
 */
final class FloatEncoder implements PointEncoder {
  /** A cloud that starts beyond this is taken to be georeferenced. */
  private static final double FAR_START_METRES = 1_000;

  /** Beyond this a float32 would be more than a millimetre out. */
  private static final double MAX_NARROW_METRES = 32_768;

  private static final int HEADER_BYTES = 256;

  private final CloudFormat format;
  private final boolean wide;

  FloatEncoder(CloudFormat format, Vec3 firstPoint) {
    this.format = format;
    this.wide = firstPoint.norm() > FAR_START_METRES;
  }

  @Override
  public ByteBuffer header(long count) {
    String padding = " ".repeat(HEADER_BYTES - header(count, "").length());
    return US_ASCII.encode(header(count, padding));
  }

  private String header(long count, String padding) {
    if (format == CloudFormat.PLY) {
      return """
      ply
      format binary_little_endian 1.0
      comment Headland%3$s
      element vertex %1$s
      property %2$s x
      property %2$s y
      property %2$s z
      property float intensity
      end_header
      """
          .formatted(count, wide ? "double" : "float", padding);
    }
    return """
    # .PCD v0.7 - Headland%3$s
    VERSION 0.7
    FIELDS x y z intensity
    SIZE %2$s %2$s %2$s 4
    TYPE F F F F
    COUNT 1 1 1 1
    WIDTH %1$s
    HEIGHT 1
    VIEWPOINT 0 0 0 1 0 0 0
    POINTS %1$s
    DATA binary
    """
        .formatted(count, wide ? Double.BYTES : Float.BYTES, padding);
  }

  @Override
  public int pointBytes() {
    return 3 * (wide ? Double.BYTES : Float.BYTES) + Float.BYTES;
  }

  @Override
  public void encode(Cloud points, int start, int end, Vec3 origin, ByteBuffer out) {
    for (int i = start; i < end; i++) {
      put(origin.x() + points.x()[i], out);
      put(origin.y() + points.y()[i], out);
      put(origin.z() + points.z()[i], out);
      out.putFloat(points.intensity()[i]);
    }
  }

  private void put(double coordinate, ByteBuffer out) {
    if (wide) {
      out.putDouble(coordinate);
    } else if (Math.abs(coordinate) < MAX_NARROW_METRES) {
      out.putFloat((float) coordinate);
    } else {
      throw new IllegalArgumentException(
          "A cloud that starts near zero cannot hold " + coordinate + " m as " + format);
    }
  }
}
