package headland.mapping.evaluation;

import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import java.util.ArrayList;
import java.util.List;

/** The sizes of a set of pose errors: translation in metres, rotation in radians. */
public record PoseErrors(Statistics translation, Statistics rotation) {

  public Statistics rotationDegrees() {
    return rotation.times(Math.toDegrees(1));
  }

  /** The ATE: how far each estimated pose lies from its reference. */
  static PoseErrors absolute(PosePairs pairs) {
    double[] angles = new double[pairs.size()];
    for (int i = 0; i < angles.length; i++) {
      angles[i] =
          pairs
              .reference()
              .pose(i)
              .rotation()
              .inverse()
              .times(pairs.estimate().pose(i).rotation())
              .angle();
    }
    return new PoseErrors(Statistics.of(pairs.distances()), Statistics.of(angles));
  }

  /** The RPE: how wrong the motion is from each of {@code marks} to the next. */
  static PoseErrors relative(PosePairs pairs, List<Integer> marks) {
    List<Pose> errors = new ArrayList<>();
    for (int i = 1; i < marks.size(); i++) {
      int from = marks.get(i - 1);
      int to = marks.get(i);
      errors.add(between(motion(pairs.reference(), from, to), motion(pairs.estimate(), from, to)));
    }
    return of(errors);
  }

  private static Pose motion(Trajectory trajectory, int from, int to) {
    return between(trajectory.pose(from), trajectory.pose(to));
  }

  private static Pose between(Pose from, Pose to) {
    return from.inverse().times(to);
  }

  private static PoseErrors of(List<Pose> errors) {
    return new PoseErrors(
        Statistics.of(errors.stream().mapToDouble(error -> error.translation().norm()).toArray()),
        Statistics.of(errors.stream().mapToDouble(error -> error.rotation().angle()).toArray()));
  }
}
