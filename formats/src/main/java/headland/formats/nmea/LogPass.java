package headland.formats.nmea;

import headland.core.Warnings;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.Message;
import headland.core.time.Nanos;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** One pass over the fixes and IMU readings of a log, from any place that an earlier one marked. */
final class LogPass implements AutoCloseable {
  /** The rate at which a VectorNav leaves the factory. */
  static final int IMU_HERTZ = 40;

  private static final int VNYMR_FIELDS = 13;

  /** A VectorNav's world is north, east and down. */
  private static final Rotation ENU_FROM_NED = Rotation.fromQuaternion(0, 1, 1, 0);

  /** A receiver finds its first fix well within this; times further off are its guesses. */
  private static final long MAX_COLD_START = 1800 * Nanos.PER_SECOND;

  /**
   * All that is needed to go on from a byte of the log.
   *
   * @param latest the latest time of any message before it
   */
  record Mark(long offset, long lastFix, long imuTime, long latest) {
    /** The log's start, given the time of its first fix. */
    static Mark start(long firstFix) {
      return new Mark(0, firstFix, firstFix, Long.MIN_VALUE);
    }
  }

  private final SentenceReader sentences;
  private final FixDecoder fixes;
  private final String source;
  private final Warnings warnings;
  private final Queue<Message> ready = new ArrayDeque<>();
  private Mark mark;
  private long imuTime;
  private long latest;
  private boolean hasFixes;
  private boolean ended;

  LogPass(Path file, Mark from, Warnings warnings) {
    this.source = file.toString();
    this.warnings = warnings;
    sentences = new SentenceReader(file, from.offset);
    fixes = new FixDecoder(source, from.lastFix, warnings);
    mark = from;
    imuTime = from.imuTime;
    latest = from.latest;
  }

  @Nullable Message next() {
    while (ready.isEmpty() && !ended) {
      long offset = sentences.offset();
      Sentence sentence = sentences.next();
      if (sentence == null) {
        ended = true;
        fixes.flush(this::add);
      } else if (sentence.fields().getFirst().equals("VNYMR") || isGarbled(sentence)) {
        // Among fixes, only the start of an instant is a place to go on from.
        mark = hasFixes ? mark : new Mark(offset, fixes.lastFix(), imuTime, latest);
        readImu(sentence);
      } else if (fixes.accept(sentence, this::add)) {
        hasFixes = true;
        mark = new Mark(offset, fixes.lastFix(), imuTime, latest);
      }
    }
    return ready.poll();
  }

  /** The latest time of any message so far: a record time that never goes back. */
  long latest() {
    return latest;
  }

  /** The last place passed from which another pass would give the same messages. */
  Mark mark() {
    return mark;
  }

  @Override
  public void close() {
    sentences.close();
  }

  private void add(GnssFix fix) {
    long lead = fixes.lastFix() - fix.time();
    boolean beforeAnyFix = latest < fixes.lastFix();
    if (fix.status() == GnssFix.Status.NO_FIX
        && beforeAnyFix
        && (lead < 0 || lead > MAX_COLD_START)) {
      warnings.add(
          "A report of no fix in "
              + source
              + " came before the receiver knew the time, and was dropped");
    } else {
      hand(fix);
    }
  }

  private static boolean isGarbled(Sentence sentence) {
    return sentence.checksum() == Sentence.Checksum.WRONG
        && FixDecoder.usualFields(sentence.type()) == 0;
  }

  /** A damaged line still took its turn. */
  private void readImu(Sentence sentence) {
    Vec3 acceleration = vector(sentence, 7);
    Vec3 angularVelocity = vector(sentence, 10);
    Vec3 yawPitchRoll = vector(sentence, 1).times(Math.toRadians(1));
    if (FixDecoder.isSound(sentence, VNYMR_FIELDS, source, warnings)) {
      if (acceleration.plus(angularVelocity).plus(yawPitchRoll).isFinite()) {
        Rotation nedFromImu =
            Rotation.fromRollPitchYaw(yawPitchRoll.z(), yawPitchRoll.y(), yawPitchRoll.x());
        hand(new ImuSample(imuTime, angularVelocity, acceleration, ENU_FROM_NED.times(nedFromImu)));
      } else {
        warnings.add("A VNYMR line in " + source + " lacks a number, and was dropped");
      }
    }
    imuTime += Nanos.PER_SECOND / IMU_HERTZ;
  }

  private static Vec3 vector(Sentence sentence, int field) {
    return new Vec3(sentence.number(field), sentence.number(field + 1), sentence.number(field + 2));
  }

  private void hand(Message message) {
    latest = Math.max(latest, message.time());
    ready.add(message);
  }
}
