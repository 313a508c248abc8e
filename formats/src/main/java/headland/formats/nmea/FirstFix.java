package headland.formats.nmea;

import static headland.formats.nmea.Sentence.DAY;

import headland.core.Warnings;
import headland.core.message.GnssFix;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Looks ahead in a log for the time of its first fix, whose date may only come later. */
final class FirstFix {
  /** No undated log runs from 1970 to the first satellite date, in 1980. */
  private static final long UNDATED = 3650 * DAY;

  private final List<GnssFix> fixes = new ArrayList<>();

  private FirstFix() {}

  /** On 1970-01-01 if no fix has a date. Failing any fix, the first report's time; else zero. */
  static long timeIn(Path file) {
    FirstFix search = new FirstFix();
    Consumer<GnssFix> keep = search::keep;
    FixDecoder decoder = new FixDecoder("", DAY / 2, new Warnings());
    try (SentenceReader sentences = new SentenceReader(file, 0)) {
      for (Sentence sentence; !search.isDated() && (sentence = sentences.next()) != null; ) {
        decoder.accept(sentence, keep);
      }
    }
    decoder.flush(keep);
    if (search.fixes.isEmpty()) {
      return 0;
    }
    long first = search.fixes.getFirst().time();
    long last = search.fixes.getLast().time();
    return search.isDated() ? last - Math.floorMod(last - first, DAY) : first;
  }

  /** Keeps the first true fix and the latest. Until there is one, the first report stands in. */
  private void keep(GnssFix fix) {
    if (fixes.isEmpty() || (isTrue(fix) && !isTrue(fixes.getFirst()))) {
      fixes.clear();
      fixes.addAll(List.of(fix, fix));
    } else if (isTrue(fix) && !isDated()) {
      fixes.set(1, fix);
    }
  }

  private boolean isDated() {
    return !fixes.isEmpty() && isTrue(fixes.getLast()) && fixes.getLast().time() > UNDATED;
  }

  private static boolean isTrue(GnssFix fix) {
    return fix.status() != GnssFix.Status.NO_FIX;
  }
}
