package headland.core.places;

import headland.core.InputException;
import headland.core.time.Nanos;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;

/**
 * A vector for each keyframe of one recording, by time. There is one at least, and all are as long.
 *
 * @param source where they came from, for messages
 */
public record Descriptors(String source, NavigableMap<Long, float[]> byTime) {
  /** One sweep: another program may date a scan by its first point and not its last. */
  private static final long TOLERANCE_NANOS = Nanos.PER_SECOND / 10;

  public int length() {
    return byTime.firstEntry().getValue().length;
  }

  /** The one nearest in time to the place's own scan. */
  public float[] of(Place place) {
    long time = place.scan().time();
    return byTime
        .subMap(time - TOLERANCE_NANOS, true, time + TOLERANCE_NANOS, true)
        .entrySet()
        .stream()
        .min(Comparator.comparingLong(entry -> Math.abs(entry.getKey() - time)))
        .map(Map.Entry::getValue)
        .orElseThrow(() ->
            new InputException(
                "%s has no descriptor for the keyframe at %s s.\nStart each line with a time from `headland places export`."
                    .formatted(source, Nanos.format(time))));
  }
}
