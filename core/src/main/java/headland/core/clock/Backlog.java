package headland.core.clock;

import headland.core.recording.Entry;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;

/** One topic's messages that have been read and wait their turn, and what they show together. */
final class Backlog {
  /** A message is put back in order if it is late by less than this. */
  private static final long SEQUEL_NANOS = Nanos.PER_SECOND;

  /** A slow topic is watched for longer, in the hope of this many messages. */
  private static final int FEW = 3;

  private static final long LONGEST_NANOS = 5 * Nanos.PER_SECOND / 2;

  /** Further ahead, an error of the period would outweigh what is won against jitter. */
  private static final long SMOOTHING_NANOS = Nanos.PER_SECOND / 2;

  private final Recorder recorder;
  private final List<Entry> entries = new ArrayList<>();

  Backlog(Recorder recorder) {
    this.recorder = recorder;
  }

  void add(Entry entry) {
    entries.add(entry);
  }

  int size() {
    return entries.size();
  }

  Entry first() {
    return entries.getFirst();
  }

  Entry remove() {
    return entries.removeFirst();
  }

  Opening opening() {
    return new Opening(entries);
  }

  /** Whether the topic's clock can be judged, now that this record time has been reached. */
  boolean showsOpening(long recordTime) {
    return hasWaited(recordTime, Opening.MESSAGES);
  }

  /** Whether the first message can. */
  boolean showsSequel(long recordTime) {
    return hasWaited(recordTime, FEW);
  }

  /** Puts first the message that is next by its stamp, and says whether that was another. */
  boolean bringForward(Beat beat) {
    int next = 0;
    boolean early = beat.follows(first()) && beat.lead(first()) < SEQUEL_NANOS;
    for (int i = 1; early && i < entries.size(); i++) {
      Entry entry = entries.get(i);
      boolean sooner =
          beat.timeOf(entry) < beat.timeOf(entries.get(next)) - Opening.wander(entry.topic());
      next = sooner && beat.follows(entry) ? i : next;
    }
    entries.addFirst(entries.remove(next));
    return next > 0;
  }

  /** Whether the second message has the first one's stamp. */
  boolean standsStill() {
    return size() > 1
        && Math.abs(Opening.stamp(entries.get(1)) - Opening.stamp(first()))
            <= Opening.wander(first().topic());
  }

  /** Whether the stamps run on from the first message's. */
  boolean advances() {
    long advance = Opening.stamp(entries.getLast()) - Opening.stamp(first());
    return advance > Opening.wander(first().topic());
  }

  /**
   * Whether the next messages are like the first, so that it is no lone copy of an earlier one:
   * their stamps have passed too, and are the same or keep the beat.
   */
  boolean goesOnFromFirst(Beat beat) {
    if (size() < FEW || !entries.subList(0, FEW).stream().allMatch(beat::hasPassed)) {
      return false;
    }
    long step = Opening.stamp(entries.get(FEW - 1)) - Opening.stamp(first());
    return step >= 0 && step < FEW * beat.period();
  }

  /** The lead of the quickest message in the later half: that of the clock as it goes on. */
  long laterLead(Beat beat) {
    long lead = Long.MIN_VALUE;
    for (Entry entry : entries.subList(entries.size() / 2, entries.size())) {
      lead = Math.max(lead, beat.lead(entry));
    }
    return lead;
  }

  /**
   * The first message's time, by record times alone. A later message that came more quickly shows
   * that this one was delayed.
   */
  long guess(Beat beat) {
    long guess = beat.recordedTimeOf(first());
    for (int i = 1; beat.isSteady() && i < size() && i * beat.period() < SMOOTHING_NANOS; i++) {
      guess = Math.min(guess, beat.recordedTimeOf(entries.get(i)) - i * beat.period());
    }
    return guess;
  }

  private boolean hasWaited(long recordTime, int messages) {
    long waited = recorder.scaled(recordTime - first().recordTime());
    return waited >= (size() >= messages ? SEQUEL_NANOS : LONGEST_NANOS);
  }
}
