package headland.mapping.evaluation;

import headland.core.geometry.Pose;

/** What freedom the estimate is given to fit the reference before its errors are measured. */
public enum Alignment {
  /** The rotation and translation that fit the positions best. */
  SE3,
  /** The same with a scale, for a single camera. */
  SIM3,
  /** The best turn about z and translation, for estimates that know which way is down. */
  YAW,
  /** The first poses are made to coincide. */
  ORIGIN,
  /** None: both are in the same world already. */
  NONE;

  /** The transform from the estimate's world to the reference's. */
  Similarity fit(PosePairs pairs) {
    return switch (this) {
      case SE3 -> new PositionFit(pairs).rigid();
      case SIM3 -> new PositionFit(pairs).scaled();
      case YAW -> new PositionFit(pairs).level();
      case ORIGIN ->
          new Similarity(1, pairs.reference().pose(0).times(pairs.estimate().pose(0).inverse()));
      case NONE -> new Similarity(1, Pose.IDENTITY);
    };
  }
}
