package headland.workflows;

import headland.core.Warnings;
import headland.core.message.JoystickState;
import headland.core.message.Message;
import headland.core.message.Twist;
import headland.core.time.Nanos;
import headland.formats.csv.CsvFile;
import headland.formats.csv.MessageTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Fills a CSV file with one message of a topic for each frame. */
record MatchedLog(ExportedTopic exported, CsvFile file, Warnings warnings)
    implements FrameMatcher.Listener {
  /** Twice the most that a receiver at 1 Hz is from a frame. Older values say nothing of it. */
  private static final long STALE_NANOS = Nanos.PER_SECOND;

  static List<String> columns(ExportedTopic exported) {
    return prefixed("frame", MessageTable.columns(exported.topic().sensor()));
  }

  @Override
  public void matched(int frame, long frameTime, Message nearest) {
    List<String> row = MessageTable.rows(nearest).getFirst();
    if (Math.abs(nearest.time() - frameTime) > STALE_NANOS) {
      row = Collections.nCopies(row.size(), "");
      // Orders are sent only while someone gives them.
      if (!(nearest instanceof Twist || nearest instanceof JoystickState)) {
        warnings.add(
            "A frame has no message of %s within 1 s, so its row of %s is empty"
                .formatted(exported.topic().name(), exported.matchedLog()));
      }
    }
    file.add(prefixed(Integer.toString(frame), row));
  }

  private static List<String> prefixed(String first, List<String> others) {
    List<String> cells = new ArrayList<>(others);
    cells.addFirst(first);
    return cells;
  }
}
