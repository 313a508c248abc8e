package headland.formats.nmea;

import static headland.formats.nmea.Sentence.DAY;

import headland.core.Warnings;
import headland.core.message.GnssFix;
import headland.core.time.Nanos;
import headland.formats.nmea.Sentence.Checksum;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Turns one receiver's sentences into fixes, one for each instant, timed in UTC. */
public final class FixDecoder {
  private static final long NO_TIME = -1;

  /** A ZDA may tell when it was sent, which is within this of the instant that it comes with. */
  private static final long MAX_ZDA_LAG = 2 * Nanos.PER_SECOND;

  private final String source;
  private final Warnings warnings;
  private Epoch epoch = new Epoch();
  private long timeOfDay = NO_TIME;
  private OptionalLong dated = OptionalLong.empty();
  private long lastFix;

  /**
   * Warnings will call the receiver {@code source}.
   *
   * @param near a time within half a day of the first fix, to date it if no sentence does
   */
  public FixDecoder(String source, long near, Warnings warnings) {
    this.source = source;
    this.lastFix = near;
    this.warnings = warnings;
  }

  /** Takes any sentence, and says whether it began an instant: the fix of the last is then out. */
  public boolean accept(Sentence sentence, Consumer<GnssFix> fixes) {
    int fields = usualFields(sentence.type());
    if (fields == 0 || !isSound(sentence, fields, source, warnings)) {
      return false;
    }
    boolean begins = false;
    if (!sentence.type().equals("GSA")) {
      long time = sentence.timeOfDay().orElse(NO_TIME);
      boolean onlyDates = sentence.type().equals("ZDA") && timeOfDay != NO_TIME;
      begins = Math.abs(time - timeOfDay) > (onlyDates ? MAX_ZDA_LAG : 0);
      if (begins) {
        flush(fixes);
        timeOfDay = time;
      }
      dated = dated.isPresent() ? dated : sentence.utc();
    }
    epoch.add(sentence);
    return begins;
  }

  /** Hands on the fix of the current instant, if it has one. */
  public void flush(Consumer<GnssFix> fixes) {
    // Without a date, the day is the one that puts it nearest to the last fix.
    long time = nearest(timeOfDay, dated.orElse(lastFix));
    GnssFix fix =
        timeOfDay == NO_TIME
            ? null
            : epoch.fix(time, doubt -> warnings.add("A fix in " + source + " " + doubt));
    if (fix != null) {
      // A receiver without a fix may not know the time either.
      lastFix = fix.status() == GnssFix.Status.NO_FIX ? lastFix : time;
      fixes.accept(fix);
    }
    epoch = new Epoch();
    timeOfDay = NO_TIME;
    dated = OptionalLong.empty();
  }

  /** The time with this time of day that is nearest to {@code near}. */
  static long nearest(long timeOfDay, long near) {
    return near + Math.floorMod(timeOfDay - near + DAY / 2, DAY) - DAY / 2;
  }

  /** What a decoder needs as {@code near} to carry on from the current instant. */
  long lastFix() {
    return lastFix;
  }

  /** Whether the checksum is right, or there is none and the sentence has all its fields. */
  static boolean isSound(Sentence sentence, int fields, String source, Warnings warnings) {
    if (sentence.checksum() == Checksum.RIGHT) {
      return true;
    }
    boolean whole = sentence.checksum() == Checksum.ABSENT && sentence.fields().size() >= fields;
    warnings.add(
        "A sentence in "
            + source
            + (whole
                ? " has no checksum, and was taken as it stands"
                : " is cut short or fails its checksum, and was dropped"));
    return whole;
  }

  /** With the name, as in version 2.0; zero for the types that are not used. */
  static int usualFields(String type) {
    return switch (type) {
      case "GGA" -> 15;
      case "RMC" -> 12;
      case "GST" -> 9;
      case "GSA" -> 18;
      case "ZDA" -> 7;
      default -> 0;
    };
  }
}
