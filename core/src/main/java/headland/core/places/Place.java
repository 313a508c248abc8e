package headland.core.places;

import headland.core.cloud.View;
import java.util.List;

/**
 * A keyframe of place recognition. Its poses are the odometry's, and never the true ones.
 *
 * @param views those taken since the place before, in order. The last is the keyframe's own scan.
 */
public record Place(List<View> views) {
  public Place {
    views = List.copyOf(views);
  }

  public View scan() {
    return views.getLast();
  }
}
