package headland.mapping.odometry;

/** How the robot is taken to move between and during scans. */
sealed interface MotionModel permits GuidedModel, InertialModel, SteadyModel {
  /** The state a moment earlier or later, at a time on the IMU's clock. */
  State step(State state, long time);

  /** Carries the filter's estimate and covariance forward to {@code time}. */
  void predict(Filter filter, long time);

  /** The errors of the state that a scan sees under this model: attitude and position first. */
  int[] seenErrors();

  /** About how many of a scan's points it takes to correct a prediction by this model. */
  int matchedPoints();
}
