package headland.formats.velodyne;

import headland.core.time.Nanos;
import java.util.Arrays;

/**
 * Places the sensor's clock, which tells only the time past the hour, on the calendar. Points are
 * always spaced by the sensor's clock: the stamps of packets jitter by milliseconds.
 */
final class PacketClock {
  static final long HOUR = 3600 * Nanos.PER_SECOND;

  /** A host with a coarse clock gives one stamp to the packets of up to 16 ms: 48 at most. */
  private static final int MAX_BURST = 48;

  private final boolean sensorKeepsUtc;
  private long[] leads = new long[256];
  private int packets;
  private long firstStamp;
  private long lastStamp;
  private long time;
  private boolean started;

  /** If {@code sensorKeepsUtc}, stamps only tell the hour. Otherwise they tell the whole time. */
  PacketClock(boolean sensorKeepsUtc) {
    this.sensorKeepsUtc = sensorKeepsUtc;
  }

  /** A packet's time on the sensor's clock, counted on through the hours. */
  long sensorTime(long nanosPastHour, long stamp) {
    long near = started && !sensorKeepsUtc ? time : stamp;
    time = near + Math.floorMod(nanosPastHour - near + HOUR / 2, HOUR) - HOUR / 2;
    started = true;
    return time;
  }

  /** Notes the stamp of a packet of the current sweep. */
  void observe(long sensorTime, long stamp) {
    if (packets == leads.length) {
      leads = Arrays.copyOf(leads, 2 * packets);
    }
    firstStamp = packets == 0 ? stamp : firstStamp;
    lastStamp = stamp;
    leads[packets++] = stamp - sensorTime;
  }

  /** Ends a sweep, and returns what to add to its times. Stamps that stand still tell nothing. */
  long takeOffset() {
    int count = packets;
    packets = 0;
    boolean frozen = firstStamp == lastStamp && (count > MAX_BURST || firstStamp == 0);
    if (sensorKeepsUtc || frozen) {
      return 0;
    }
    Arrays.sort(leads, 0, count);
    return leads[count / 2];
  }
}
