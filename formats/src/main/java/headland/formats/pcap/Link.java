package headland.formats.pcap;

import headland.core.time.Nanos;
import java.nio.ByteBuffer;

/**
 * A network interface, and the clock by which its frames are stamped.
 *
 * @param type as tcpdump numbers them
 */
record Link(int type, long ticksPerSecond, long offsetSeconds) {
  static final long MICROSECONDS = 1_000_000;

  private static final int FIRST_OPTION = 16;
  private static final int RESOLUTION_OPTION = 9;
  private static final int OFFSET_OPTION = 14;

  /** From a whole interface description block of pcapng. */
  static Link describedBy(ByteBuffer block) {
    long ticksPerSecond = MICROSECONDS;
    long offsetSeconds = 0;
    // Any option of interest has at least eight bytes, and the block's length follows it.
    for (int at = FIRST_OPTION;
        at + 12 <= block.limit();
        at += 4 + (block.getChar(at + 2) + 3 & ~3)) {
      if (block.getChar(at) == RESOLUTION_OPTION) {
        byte exponent = block.get(at + 4);
        ticksPerSecond = (long) Math.pow(exponent < 0 ? 2 : 10, exponent & 0x7f);
      } else if (block.getChar(at) == OFFSET_OPTION) {
        offsetSeconds = block.getLong(at + 4);
      }
    }
    return new Link(block.getChar(8), ticksPerSecond, offsetSeconds);
  }

  long toNanos(long ticks) {
    double fraction = (double) (ticks % ticksPerSecond) / ticksPerSecond;
    return (offsetSeconds + ticks / ticksPerSecond) * Nanos.PER_SECOND + Nanos.ofSeconds(fraction);
  }
}
