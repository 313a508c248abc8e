package headland.workflows;

import headland.core.message.Message;
import headland.core.time.Nanos;
import headland.formats.csv.CsvFile;
import headland.formats.csv.MessageTable;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A CSV file of one topic: of every message, or of one for each frame. */
final class TopicLog implements FrameMatcher.Listener, Closeable {
  /** Twice the most that a receiver at 1 Hz is from a frame. Older values say nothing of it. */
  private static final long STALE_NANOS = Nanos.PER_SECOND;

  private final List<String> columns;
  private final CsvFile file;

  private TopicLog(Path path, ExportedTopic exported, String first) throws IOException {
    columns = MessageTable.columns(exported.topic().sensor());
    Files.createDirectories(path.getParent());
    file = new CsvFile(path, first.isEmpty() ? columns : prefixed(first, columns));
  }

  static TopicLog ofMessages(ExportedTopic exported, OutputFolder output) throws IOException {
    return new TopicLog(output.file(exported.path()), exported, "");
  }

  static TopicLog ofFrames(ExportedTopic exported, OutputFolder output) throws IOException {
    return new TopicLog(output.file(exported.matchedLog()), exported, "frame");
  }

  void add(Message message) {
    MessageTable.rows(message).forEach(file::add);
  }

  @Override
  public void matched(int frame, long frameTime, Message nearest) {
    List<String> row =
        Math.abs(nearest.time() - frameTime) > STALE_NANOS
            ? Collections.nCopies(columns.size(), "")
            : MessageTable.rows(nearest).getFirst();
    file.add(prefixed(Integer.toString(frame), row));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static List<String> prefixed(String first, List<String> others) {
    List<String> cells = new ArrayList<>(others);
    cells.addFirst(first);
    return cells;
  }
}
