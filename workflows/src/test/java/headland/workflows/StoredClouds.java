package headland.workflows;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.ros.MessageLog;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** Scans as the PointCloud2 messages of a log, stamped at their ends and laid out at will. */
record StoredClouds(List<Scan> scans, Layout layout) implements MessageLog {
  private static final Channel CHANNEL =
      new Channel("/points", "sensor_msgs/PointCloud2", Encoding.ROS1, "", 1);

  /** Fields follow one another, with {@code gap} bytes before each. */
  record Layout(int gap, int fieldBytes, boolean bigEndian, int rowStepError) {
    static final Layout PLAIN = new Layout(0, Float.BYTES, false, 0);
  }

  @Override
  public String name() {
    return "stored clouds";
  }

  @Override
  public Path path() {
    return Path.of(name());
  }

  @Override
  public List<Channel> channels() {
    return List.of(CHANNEL);
  }

  @Override
  public TimeSpan span() {
    return new TimeSpan(scans.getFirst().time(), scans.getLast().time());
  }

  @Override
  public Cursor read(Set<Channel> channels, TimeSpan window) {
    Iterator<Scan> left = scans.iterator();
    return () -> left.hasNext() ? serialised(left.next()) : null;
  }

  @Override
  public Cursor sample(Channel channel, int places) {
    return read(Set.of(channel), TimeSpan.ALL);
  }

  @Override
  public void close() {}

  /** Those of a VLP-16, whose beams are two degrees apart. */
  private static float[] rings(Cloud points) {
    float[] rings = new float[points.size()];
    for (int i = 0; i < rings.length; i++) {
      double elevation = Math.asin(points.z()[i] / points.point(i).norm());
      rings[i] = (float) Math.rint((Math.toDegrees(elevation) + 15) / 2);
    }
    return rings;
  }

  private Serialised serialised(Scan scan) {
    List<String> names =
        List.of("x", "y", "z", "ring", "time").subList(0, scan.hasPointTimes() ? 5 : 4);
    int count = scan.points().size();
    int slot = layout.gap + layout.fieldBytes;
    int step = names.size() * slot;
    ByteBuffer out = ByteBuffer.allocate(256 + count * step).order(LITTLE_ENDIAN);
    out.putInt(0)
        .putInt((int) (scan.time() / Nanos.PER_SECOND))
        .putInt((int) (scan.time() % Nanos.PER_SECOND));
    out.putInt(0).putInt(1).putInt(count).putInt(names.size());
    for (String name : names) {
      out.putInt(name.length())
          .put(name.getBytes(US_ASCII))
          .putInt(names.indexOf(name) * slot + layout.gap);
      out.put((byte) (layout.fieldBytes == Float.BYTES ? 7 : 8)).putInt(1);
    }
    out.put((byte) (layout.bigEndian ? 1 : 0))
        .putInt(step)
        .putInt(count * step + layout.rowStepError)
        .putInt(count * step);
    out.order(layout.bigEndian ? BIG_ENDIAN : LITTLE_ENDIAN);
    float[][] columns = {
      scan.points().x(), scan.points().y(), scan.points().z(), rings(scan.points()), scan.ages()
    };
    for (int i = 0; i < count; i++) {
      for (int field = 0; field < names.size(); field++) {
        float value = field == 4 ? -columns[field][i] : columns[field][i];
        out.position(out.position() + layout.gap);
        out = layout.fieldBytes == Float.BYTES ? out.putFloat(value) : out.putDouble(value);
      }
    }
    return new Serialised(CHANNEL, scan.time(), out.put((byte) 0).flip());
  }
}
