package headland.formats.cloud;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import java.util.Arrays;

/** Gathers the points of one sweep after another from a LiDAR's packets. Used by one thread. */
public final class ScanBuilder {
  /** The points of a sweep, each measured so many {@code seconds} after its start. */
  public record Columns(float[] x, float[] y, float[] z, float[] intensity, float[] seconds) {
    private static final Columns NONE =
        new Columns(new float[0], new float[0], new float[0], new float[0], new float[0]);

    private Columns resized(int length) {
      return new Columns(
          Arrays.copyOf(x, length),
          Arrays.copyOf(y, length),
          Arrays.copyOf(z, length),
          Arrays.copyOf(intensity, length),
          Arrays.copyOf(seconds, length));
    }
  }

  private Columns columns = Columns.NONE;
  private int size;
  private int lastSize;

  /** How many points the sweep has so far. */
  public int size() {
    return size;
  }

  /**
   * The columns, with room for {@code count} more points, which the caller fills from {@link #size}
   * on.
   */
  public Columns reserve(int count) {
    if (size + count > columns.x.length) {
      // A sweep is much like the last, so its columns are nearly always allocated just once.
      columns = columns.resized(Math.max(2 * size, lastSize + lastSize / 16) + count);
    }
    return columns;
  }

  /** Keeps the points that were filled in below {@code end}. */
  public void extendTo(int end) {
    size = end;
  }

  /** The sweep from {@code start} to {@code end}. The builder is then empty. */
  public Scan build(long start, long end) {
    // Even a sweep without returns is timed, which a column of no length would deny.
    float[] seconds = reserve(size == 0 ? 1 : 0).seconds;
    float duration = (float) Nanos.toSeconds(end - start);
    for (int i = 0; i < size; i++) {
      // Rounding must not leave the last point after the end.
      seconds[i] = Math.abs(duration - seconds[i]);
    }
    Scan scan =
        new Scan(end, new Cloud(size, columns.x, columns.y, columns.z, columns.intensity), seconds);
    lastSize = size;
    size = 0;
    columns = Columns.NONE;
    return scan;
  }
}
