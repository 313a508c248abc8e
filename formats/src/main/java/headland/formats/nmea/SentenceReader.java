package headland.formats.nmea;

import headland.formats.FileWindow;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Picks the sentences out of a file, past loggers' prefixes, binary messages and other junk. */
final class SentenceReader implements AutoCloseable {
  /** What is looked at for a sentence that begins in its first half. */
  private static final int VIEW_BYTES = 4 * Sentence.MAX_BYTES;

  private final FileWindow file;
  private long offset;

  SentenceReader(Path path, long offset) {
    this.file = FileWindow.open(path);
    this.offset = offset;
  }

  /** From where the next sentence will be sought. */
  long offset() {
    return offset;
  }

  @Nullable Sentence next() {
    while (offset < file.size()) {
      ByteBuffer view = file.upTo(offset, VIEW_BYTES);
      Sentence sentence = Sentence.first(view);
      boolean last = offset + view.limit() == file.size();
      if (sentence != null && (last || view.position() <= VIEW_BYTES - Sentence.MAX_BYTES)) {
        offset += view.position();
        return sentence;
      }
      // Any sentence that was cut off, or ended so late, began after this.
      offset += last ? view.limit() : VIEW_BYTES / 2 - 1;
    }
    return null;
  }

  @Override
  public void close() {
    file.close();
  }
}
