package headland.core.places;

import headland.core.cloud.View;
import headland.core.geometry.Pose;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A keyframe of place recognition. Its poses are the odometry's, and never the true ones.
 *
 * @param views the odometry's samples of some scans since the place before, in order
 * @param scan the last of those scans, with more of its points
 */
public record Place(List<View> views, View scan) {
  public Place {
    views = List.copyOf(views);
  }

  /** A place whose own scan is its last view. */
  public Place(List<View> views) {
    this(views, views.getLast());
  }

  /** The same in another world. */
  public Place in(Pose otherFromWorld) {
    UnaryOperator<View> move =
        view -> new View(view.time(), otherFromWorld.times(view.worldFromLidar()), view.points());
    return new Place(views.stream().map(move).toList(), move.apply(scan));
  }
}
