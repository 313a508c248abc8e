package headland.mapping.backend;

import headland.core.geometry.Pose;
import headland.core.geometry.RigidFit;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.mapping.atlas.Tie;
import headland.mapping.gnss.Anchor;
import java.util.List;
import java.util.Optional;

/**
 * What places a course in a world other than its own.
 *
 * @param anchors of GNSS or a survey
 * @param sharedSigma of an error that all the anchors have alike
 * @param ties to an earlier map
 */
record Bearings(List<Anchor> anchors, double sharedSigma, List<Tie> ties) {
  static final Bearings NONE = new Bearings(List.of(), 0, List.of());

  /** So strongly, in square metres an anchor, a start is kept level. */
  private static final double UPRIGHTNESS = 1e4;

  /** Takes the course's world roughly to the other; empty if there is none. */
  Optional<Pose> start(Trajectory path) {
    if (!ties.isEmpty()) {
      return Optional.of(
          ties.getFirst().atlasFromLidar().times(path.at(ties.getFirst().time()).inverse()));
    } else if (anchors.isEmpty()) {
      return Optional.empty();
    }
    List<Vec3> from = anchors.stream().map(anchor -> anchor.on(path)).toList();
    return Optional.of(
        RigidFit.of(
            from, anchors.stream().map(Anchor::inWorld).toList(), UPRIGHTNESS * anchors.size()));
  }
}
