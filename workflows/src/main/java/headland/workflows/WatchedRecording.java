package headland.workflows;

import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A recording that tells {@code progress} what share of its span has been read. */
record WatchedRecording(Recording source, DoubleConsumer progress) implements Recording {
  @Override
  public String name() {
    return source.name();
  }

  @Override
  public List<Topic> topics() {
    return source.topics();
  }

  @Override
  public Rig rig() {
    return source.rig();
  }

  @Override
  public TimeSpan span() {
    return source.span();
  }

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

  @Override
  public void close() {
    source.close();
  }
}
