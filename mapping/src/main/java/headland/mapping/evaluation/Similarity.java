package headland.mapping.evaluation;

import headland.core.geometry.Pose;

/** A change of world: scale positions, then move them rigidly. */
public record Similarity(double scale, Pose motion) {
  public Pose apply(Pose pose) {
    return motion.times(new Pose(pose.rotation(), pose.translation().times(scale)));
  }
}
