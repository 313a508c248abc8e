package headland.core.places;

import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Which row a robot was in. Each label holds from its time until the next. Has at least one. */
public record RowLabels(NavigableMap<Long, Integer> byTime) {
  /** The label of headlands, yards and roads. */
  public static final int OUTSIDE = -1;

  /** A label that is meant for a scan may have had its time rounded up. */
  private static final long EARLY_NANOS = Nanos.PER_SECOND / 100;

  public RowLabels {
    byTime = Collections.unmodifiableNavigableMap(new TreeMap<>(byTime));
  }

  /** Before the first label, that label. */
  public int at(long time) {
    var earlier = byTime.floorEntry(time + EARLY_NANOS);
    return (earlier == null ? byTime.firstEntry() : earlier).getValue();
  }

  public TimeSpan span() {
    return new TimeSpan(byTime.firstKey(), byTime.lastKey());
  }
}
