package headland.workflows;

import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.WrappedRecording;
import headland.core.time.TimeSpan;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A recording that tells {@code progress} what share of its span has been read. */
record WatchedRecording(Recording source, DoubleConsumer progress) implements WrappedRecording {
  @Override
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    TimeSpan span = span();
    EntryReader entries = source.read(topics, window);
    return new EntryReader() {
      @Override
      public @Nullable Entry next() {
        Entry entry = entries.next();
        if (entry != null) {
          progress.accept(
              (double) (entry.recordTime() - span.start()) / (span.end() - span.start()));
        }
        return entry;
      }

      @Override
      public void close() {
        entries.close();
      }
    };
  }
}
