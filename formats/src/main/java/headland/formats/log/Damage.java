package headland.formats.log;

import headland.core.Warnings;
import headland.core.time.Nanos;
import headland.formats.MalformedException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Reports each damaged chunk of a recording once, however many passes meet it. Thread-safe. */
final class Damage {
  /** Beyond so many, chunks are only counted. */
  private static final int DESCRIBED = 3;

  private final Set<Chunk> damaged = new HashSet<>();
  private final Set<String> disordered = new HashSet<>();
  private final int chunks;
  private final Warnings warnings;

  Damage(int chunks, Warnings warnings) {
    this.chunks = chunks;
    this.warnings = warnings;
  }

  synchronized void report(Chunk chunk, MalformedException cause) {
    if (!damaged.add(chunk)) {
      return;
    }
    String name = chunk.file().name();
    warnings.add(
        damaged.size() > DESCRIBED
            ? name + " is damaged in a further chunk, whose unreadable messages were skipped"
            : String.format(
                Locale.ROOT,
                "%s is damaged at %s (%s): up to %.2f s of messages were skipped",
                name,
                Nanos.format(chunk.span().start()),
                cause.getMessage(),
                chunk.span().seconds()));
  }

  /** Notes that sorting by record time has changed the order of a topic's messages. */
  synchronized void reportDisorder(LogFile file, String topic) {
    if (disordered.add(topic)) {
      warnings.add(
          "The record times of %s go back in %s, so its messages were sorted by time: if the recorder's clock stepped, those from before and after the step are mixed"
              .formatted(topic, file.name()));
    }
  }

  /** A recording of which no chunk can be read is refused, rather than read as empty. */
  synchronized void refuseIfTotal(Chunk chunk, MalformedException cause) {
    if (damaged.size() == chunks) {
      throw cause.in(chunk.file().name(), "No chunk of it is whole: copy it from the robot again.");
    }
  }
}
