package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.formats.cloud.FloatHeader.Column;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;

/** The formats in which one scan can be written, all as float32 x, y, z and intensity. */
public enum ScanFile {
  /** KITTI's, which has no header and no room for point times. */
  BIN,
  /** Binary PCD. Point times are kept as {@code time}, in seconds from the scan's own. */
  PCD,
  /** Binary PLY, with point times as in PCD. */
  PLY;

  private static final List<String> FIELDS = List.of("x", "y", "z", "intensity", "time");

  /** Few enough to stay in the processor's cache until the system has copied them. */
  private static final int BLOCK_POINTS = 8192;

  /** Without its dot. */
  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  public void write(Scan scan, OutputStream out) throws IOException {
    Cloud points = scan.points();
    boolean timed = this != BIN && scan.hasPointTimes();
    List<String> fields = FIELDS.subList(0, FIELDS.size() - (timed ? 0 : 1));
    out.write(header(fields, points.size()).getBytes(US_ASCII));
    ByteBuffer block =
        ByteBuffer.allocate(BLOCK_POINTS * fields.size() * Float.BYTES).order(LITTLE_ENDIAN);
    for (int i = 0; i < points.size(); i++) {
      block.putFloat(points.x()[i]).putFloat(points.y()[i]).putFloat(points.z()[i]);
      block.putFloat(points.intensity()[i]);
      if (timed) {
        block.putFloat(-scan.ages()[i]);
      }
      if (!block.hasRemaining() || i == points.size() - 1) {
        out.write(block.array(), 0, block.position());
        block.clear();
      }
    }
  }

  private String header(List<String> fields, int count) {
    FloatHeader header =
        new FloatHeader(
            fields.stream().map(name -> new Column(name, false)).toList(), count, "Headland");
    return switch (this) {
      case BIN -> "";
      case PCD -> header.pcd();
      case PLY -> header.ply();
    };
  }
}
