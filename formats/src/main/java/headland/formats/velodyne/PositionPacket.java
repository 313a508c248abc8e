package headland.formats.velodyne;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.core.time.Nanos;
import headland.formats.nmea.Sentence;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * What a sensor passes on from the satellite receiver on its serial port. It repeats the last
 * sentence over a hundred times a second.
 *
 * @param nanosPastHour the sensor's clock when it sent the packet
 */
public record PositionPacket(long nanosPastHour, Sentence sentence) {
  private static final int BYTES = 512;
  private static final int TIME = 198;
  private static final int SENTENCE = 206;

  /** A sentence is sent up to a second after its time, and then repeated for a second. */
  private static final long MAX_AGE = 3 * Nanos.PER_SECOND;

  /** The packet in {@code bytes}; null if it is none, or has no sentence. */
  public static @Nullable PositionPacket of(ByteBuffer bytes) {
    if (bytes.limit() != BYTES || bytes.get(SENTENCE) != '$') {
      return null;
    }
    Sentence sentence = Sentence.first(bytes.slice(SENTENCE, BYTES - SENTENCE));
    int micros = bytes.duplicate().order(LITTLE_ENDIAN).getInt(TIME);
    return sentence == null
        ? null
        : new PositionPacket(1000 * Integer.toUnsignedLong(micros), sentence);
  }

  /** Whether the sensor has set its clock by the sentence, whose time is {@code utc}. */
  public boolean follows(long utc) {
    return Math.floorMod(nanosPastHour - utc + Nanos.PER_SECOND, PacketClock.HOUR)
        <= MAX_AGE + Nanos.PER_SECOND;
  }
}
