package headland.workflows.places;

import headland.core.places.Keyframe;
import headland.core.places.Place;
import headland.core.time.TimeSpan;
import java.util.List;

/**
 * The keyframes of a recording whose true poses are known. There is one at least.
 *
 * @param warnings what was repaired or left out in making them
 */
public record Drive(String name, List<Keyframe> keyframes, boolean hasRows, List<String> warnings) {
  TimeSpan span() {
    return new TimeSpan(
        keyframes.getFirst().place().scan().time(), keyframes.getLast().place().scan().time());
  }

  public List<Place> places() {
    return keyframes.stream().map(Keyframe::place).toList();
  }
}
