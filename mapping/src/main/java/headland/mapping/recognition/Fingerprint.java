package headland.mapping.recognition;

import headland.core.cloud.View;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.places.Place;
import headland.core.places.Recogniser;
import headland.mapping.atlas.Atlas;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Headland's own recogniser: the search that closes its loops. It needs no training, and does not
 * use where the query's odometry thinks that it is. The places that it remembers are joined into
 * patches by theirs.
 */
public final class Fingerprint implements Recogniser {
  /** The keyframes of a sequence: about as much path as a patch holds. */
  public static final int SEQUENCE = 10;

  private final int scans;
  private final List<View> views = new ArrayList<>();
  private final Atlas atlas;

  /** For each place, the number of its own scan among the views. */
  private final List<Integer> ownViews = new ArrayList<>();

  /** Takes the places only for the scale of their scene. */
  public Fingerprint(int scans, List<Place> scene) {
    this.scans = scans;
    atlas =
        new Atlas(
            Atlas.cellMetresFor(scene.size(), i -> scene.get(i).views().getLast().points()),
            i -> views.get(i).points());
  }

  public static String nameOf(int scans) {
    return scans == 1 ? "fingerprint-single" : "fingerprint";
  }

  @Override
  public String name() {
    return nameOf(scans);
  }

  @Override
  public int scans() {
    return scans;
  }

  @Override
  public void remember(Place place) {
    for (View view : place.views()) {
      views.add(view);
      atlas.add(new StampedPose(view.time(), view.worldFromLidar()));
    }
    ownViews.add(views.size() - 1);
  }

  /** The place nearest to each candidate, then the second nearest to each, and so on. */
  @Override
  public int[] recall(List<Place> trail, int count) {
    View query = trail.getLast().scan();
    List<View> seen =
        scans == 1
            ? List.of(query)
            : trail.stream().flatMap(place -> place.views().stream()).toList();
    List<List<Integer>> rankings =
        atlas.recognise(seen, atlas.spans()).candidates().stream()
            .map(candidate ->
                nearestTo(candidate.fromAbove().apply(query.worldFromLidar().translation()), count))
            .toList();
    return IntStream.range(0, Math.min(count, ownViews.size()))
        .flatMap(rank -> rankings.stream().mapToInt(ranking -> ranking.get(rank)))
        .distinct()
        .limit(count)
        .toArray();
  }

  private List<Integer> nearestTo(Vec3 point, int count) {
    double[] distances =
        ownViews.stream().mapToDouble(view -> atlas.position(view).distanceTo(point)).toArray();
    return IntStream.range(0, distances.length)
        .boxed()
        .sorted(Comparator.comparingDouble(place -> distances[place]))
        .limit(count)
        .toList();
  }
}
