package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import headland.formats.cloud.FloatHeader.Column;
import java.nio.ByteBuffer;
import java.util.List;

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
    List<Column> columns =
        List.of(
            new Column("x", wide),
            new Column("y", wide),
            new Column("z", wide),
            new Column("intensity", false));
    FloatHeader header = new FloatHeader(columns, count, "Headland" + padding);
    return format == CloudFormat.PLY ? header.ply() : header.pcd();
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
