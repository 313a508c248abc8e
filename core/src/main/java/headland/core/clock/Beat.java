package headland.core.clock;

import headland.core.recording.Entry;
import headland.core.recording.Topic;

/** Where a topic's messages have got to on the reference's clock, and when the next is due. */
final class Beat {
  static final long NEVER = Long.MIN_VALUE / 2;

  /** The period and the latency follow about this many messages. */
  private static final int MEMORY = 32;

  /** A time from the recorder moves the beat by this share of its distance from it. */
  private static final double PULL = 0.1;

  /** As many of the last stamps are kept, by which to know a duplicate. */
  private static final int STAMPS_KEPT = 512;

  /** A clock that jumps to within this of where it began has returned. */
  private static final long RETURN_NANOS = 50_000_000;

  private final Topic topic;
  private final Recorder recorder;
  private final long firstShift;
  private final long firstLead;
  private final long[] stamps = new long[STAMPS_KEPT];
  private long passed;
  private long shift;
  private long period;
  private long last = NEVER;
  private long lead;
  private long leastDelay = Long.MAX_VALUE / 2;

  /**
   * For a topic with stamps.
   *
   * @param shift from its stamps to the reference's clock
   * @param lead by how much its messages reach the recorder sooner than the reference's
   */
  Beat(Topic topic, Recorder recorder, long period, long shift, long lead) {
    this.topic = topic;
    this.recorder = recorder;
    this.period = Math.max(period, 1);
    this.shift = shift;
    this.lead = lead;
    firstShift = shift;
    firstLead = lead;
  }

  /** For a topic without. */
  Beat(Topic topic, Recorder recorder, long period) {
    this(topic, recorder, period, 0, recorder.quickestLead());
  }

  /** Whether the sensor keeps a steady rate, by which record times can be evened out. */
  boolean isSteady() {
    return topic.sensor() == Topic.Sensor.LIDAR || topic.sensor() == Topic.Sensor.IMU;
  }

  long period() {
    return period;
  }

  /** By its stamp. */
  long timeOf(Entry entry) {
    return Opening.stamp(entry) + shift;
  }

  /** By its record time, had it come as quickly as this topic's messages do at best. */
  long recordedTimeOf(Entry entry) {
    return recorder.timeAt(entry.recordTime()) + lead;
  }

  /** How much later the message is stamped than its record time suggests. */
  long lead(Entry entry) {
    return timeOf(entry) - recordedTimeOf(entry);
  }

  /** How much earlier it is stamped than it was due. */
  long setback(Entry entry) {
    return last + period - timeOf(entry);
  }

  boolean expects(Entry entry) {
    return Math.abs(setback(entry)) < period / 2;
  }

  /** Whether it may come next. A first message must not be on some other clock. */
  boolean follows(Entry entry) {
    return last == NEVER ? lead(entry) > -ClockOffset.LEAST_NANOS : timeOf(entry) > last;
  }

  boolean hasRoomAt(long time) {
    return time > last + period / 2;
  }

  boolean cameSoonerThanEver(Entry entry, long margin) {
    return entry.recordTime() - timeOf(entry) < leastDelay - margin;
  }

  boolean hasPassed(Entry entry) {
    for (int i = 0; i < Math.min(passed, STAMPS_KEPT); i++) {
      if (stamps[i] == Opening.stamp(entry)) {
        return true;
      }
    }
    return false;
  }

  /** The nearest time to {@code time} at which a message is due. */
  long nearestBeat(long time) {
    if (last == NEVER || !isSteady()) {
      return Math.max(time, last + 1);
    }
    return last + period * Math.max(1, Math.round((double) (time - last) / period));
  }

  /** Takes a jump off all stamps from {@code next} on. */
  void undoJump(long jump, Entry next) {
    shift -= jump;
    shift = Math.abs(shift - firstShift) < RETURN_NANOS ? firstShift : shift;
    shift += Math.max(0, last + 1 - timeOf(next));
  }

  /** Accepts a message by its stamp. */
  Entry pass(Entry entry) {
    long time = timeOf(entry);
    long surprise = lead(entry);
    // Latency has a floor and no ceiling.
    lead += surprise > 0 && surprise < period ? surprise : surprise / MEMORY;
    leastDelay = Math.min(leastDelay, entry.recordTime() - time);
    recorder.witness(entry.recordTime(), time - firstLead);
    stamps[(int) (passed++ % STAMPS_KEPT)] = Opening.stamp(entry);
    advance(time);
    return shift == 0 ? entry : entry.at(time);
  }

  /** Accepts a message at about the time that the recorder suggests. */
  Entry restamp(Entry entry, long guess) {
    long due = last + period;
    boolean onBeat = isSteady() && Math.abs(guess - due) < period / 2;
    advance(Math.max(last + 1, onBeat ? due + Math.round(PULL * (guess - due)) : guess));
    return entry.at(last);
  }

  private void advance(long time) {
    long surprise = time - last - period;
    period += Math.abs(surprise) < period / 2 ? surprise / MEMORY : 0;
    last = time;
  }
}
