package headland.cli;

import headland.core.time.Nanos;
import headland.report.map.Figures;
import java.io.PrintWriter;
import java.util.function.DoubleConsumer;

/** Shows the share done and the time left on one line of standard error, if that is a terminal. */
final class ProgressLine implements DoubleConsumer, AutoCloseable {
  private static final long REDRAW_NANOS = Nanos.PER_SECOND / 5;
  private static final int BAR_WIDTH = 24;
  private static final String ERASE_LINE = "\r\033[K";

  private final String label;
  private final PrintWriter err;
  private final boolean drawn;
  private final long started = System.nanoTime();
  private long lastDrawn = started;

  ProgressLine(String label, CommonOptions common) {
    this.label = label;
    err = common.err();
    drawn = common.drawsProgress();
  }

  @Override
  public void accept(double share) {
    long now = System.nanoTime();
    if (drawn && share > 0 && now - lastDrawn >= REDRAW_NANOS) {
      lastDrawn = now;
      draw(text(label, Math.min(share, 1), Nanos.toSeconds(now - started)));
    }
  }

  @Override
  public void close() {
    if (drawn) {
      draw("");
    }
  }

  static String text(String label, double share, double elapsedSeconds) {
    int filled = (int) (share * BAR_WIDTH);
    long left = (long) Math.ceil(elapsedSeconds * (1 - share) / share);
    return Figures.format(
        "%s [%s%s] %3.0f%%  %d:%02d left",
        label,
        "#".repeat(filled),
        "-".repeat(BAR_WIDTH - filled),
        100 * share,
        left / 60,
        left % 60);
  }

  private void draw(String text) {
    err.print(ERASE_LINE + text);
    err.flush();
  }
}
