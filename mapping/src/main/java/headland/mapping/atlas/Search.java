package headland.mapping.atlas;

import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for a patch in an atlas: by its print everywhere, then in detail where that fits best. */
final class Search {
  /** The places examined in detail, of those found in each of the two ways. */
  private static final int PLACES = 10;

  /** Poses that put the query nearer than this to each other are one place. */
  private static final double SAME_CELLS = 2;

  private static final double SAME_RADIANS = 0.1;

  private final Atlas atlas;
  private final Patch query;
  private final Predicate<Pose> isPossible;
  private final List<Pose> places = new ArrayList<>();
  private final List<Candidate> candidates = new ArrayList<>();

  /** Considers only the transforms from the query's world to the atlas's that are possible. */
  Search(Atlas atlas, Patch query, Predicate<Pose> isPossible) {
    this.isPossible = isPossible;
    this.atlas = atlas;
    this.query = query;
  }

  /**
   * Whitening hides the bays from the prints. So unless the ground has settled it, the posts are
   * tried in every bay: they may find the place, or show that other bays match as exactly.
   */
  Recognition among(List<Span> spans) {
    Correlator correlator = new Correlator(query);
    examineBest(
        spans.stream().flatMap(span -> correlator.byPrint(span, atlas.patch(span)).stream()));
    boolean isSettled = ranked().winner().filter(Candidate::hasSameGround).isPresent();
    if (!isSettled && query.posts().size() >= PostMatch.MIN_POSTS) {
      examineBest(
          spans.stream().flatMap(span -> correlator.byPosts(span, atlas.patch(span)).stream()));
    }
    return ranked();
  }

  private void examineBest(Stream<Correlator.Peak> peaks) {
    int most = places.size() + PLACES;
    peaks
        .sorted(Comparator.comparingDouble(peak -> -peak.likeness()))
        .takeWhile(_ -> places.size() < most)
        .forEachOrdered(this::examine);
  }

  /** A place that neighbouring patches both show is judged by the one that is more alike. */
  private void examine(Correlator.Peak peak) {
    Patch fixed = atlas.patch(peak.span());
    Pose correction = fixed.flatFrom(query, peak.cells());
    Pose place = correction.times(query.worldFromPatch());
    if (isPossible.test(correction) && places.stream().noneMatch(other -> isSame(place, other))) {
      places.add(place);
      candidates.add(new Candidate(peak, fixed, query));
    }
  }

  private boolean isSame(Pose one, Pose other) {
    PlanarPose step = PlanarPose.of(one.stepTo(other));
    return Math.hypot(step.x(), step.y()) < SAME_CELLS * query.cellMetres()
        && Math.abs(step.heading()) < SAME_RADIANS;
  }

  private Recognition ranked() {
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.score()));
    return new Recognition(List.copyOf(candidates));
  }
}
