package headland.core.recording;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** One pass over a recording's stamps, in order of record time. Used by one thread at a time. */
public interface StampReader extends AutoCloseable {
  /** The next stamp, or null after the last. */
  @Nullable Stamp next();

  @Override
  void close();

  /** The times of decoded messages. Takes over {@code entries}. */
  static StampReader of(EntryReader entries) {
    return new StampReader() {
      @Override
      public @Nullable Stamp next() {
        Entry entry = entries.next();
        return entry == null
            ? null
            : new Stamp(entry.topic(), entry.recordTime(), OptionalLong.of(entry.message().time()));
      }

      @Override
      public void close() {
        entries.close();
      }
    };
  }
}
