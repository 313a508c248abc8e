package headland.core.recording;

import org.jspecify.annotations.Nullable;

/** One pass over a recording, in order of record time. Used by one thread at a time. */
public interface EntryReader extends AutoCloseable {
  /** The next entry, or null after the last. The caller may keep it. */
  @Nullable Entry next();

  @Override
  void close();
}
