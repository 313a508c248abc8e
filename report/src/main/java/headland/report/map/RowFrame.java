package headland.report.map;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the frame in which the map is drawn. Its x axis is the main direction of travel, which on a
 * farm is along the rows, and its origin is half way along the longest run in that direction.
 */
final class RowFrame {
  /** Long enough for a step's heading not to be the robot's wobble. */
  private static final double STEP_METRES = 1;

  /** The cosine of 10 degrees: a step that deviates more is turning, or crossing the rows. */
  private static final double ALIGNED = 0.985;

  private static final int TRIAL_HEADINGS = 36;

  private RowFrame() {}

  static Pose viewFromWorld(Trajectory trajectory) {
    List<Vec3> stops = new ArrayList<>(List.of(trajectory.pose(0).translation()));
    List<Vec3> steps = new ArrayList<>();
    for (int i = 1; i < trajectory.size(); i++) {
      Vec3 position = trajectory.pose(i).translation();
      Vec3 step = position.minus(stops.getLast());
      if (Math.hypot(step.x(), step.y()) >= STEP_METRES) {
        stops.add(position);
        steps.add(new Vec3(step.x(), step.y(), 0).unit());
      }
    }
    Vec3 along = mainDirection(steps);
    Rotation worldFromView = Rotation.exp(Vec3.Z.times(Math.atan2(along.y(), along.x())));
    return new Pose(worldFromView, stops.get(middleOfLongestRun(steps, along))).inverse();
  }

  private static Vec3 mainDirection(List<Vec3> steps) {
    Vec3 best = Vec3.ZERO;
    for (int trial = 0; trial < TRIAL_HEADINGS; trial++) {
      double heading = Math.PI * trial / TRIAL_HEADINGS;
      Vec3 sum = alignedSum(steps, new Vec3(Math.cos(heading), Math.sin(heading), 0));
      best = sum.norm() > best.norm() ? sum : best;
    }
    if (steps.isEmpty()) {
      return Vec3.X;
    }
    Vec3 along = alignedSum(steps, best.unit()).unit();
    return along.dot(steps.getFirst()) < 0 ? along.times(-1) : along;
  }

  /** The sum of the steps that follow {@code direction}, forwards or backwards. */
  private static Vec3 alignedSum(List<Vec3> steps, Vec3 direction) {
    Vec3 sum = Vec3.ZERO;
    for (Vec3 step : steps) {
      double cosine = step.dot(direction);
      sum = Math.abs(cosine) > ALIGNED ? sum.plus(step.times(Math.signum(cosine))) : sum;
    }
    return sum;
  }

  private static int middleOfLongestRun(List<Vec3> steps, Vec3 along) {
    int middle = 0;
    int longest = 0;
    int run = 0;
    for (int i = 0; i < steps.size(); i++) {
      run = Math.abs(steps.get(i).dot(along)) > ALIGNED ? run + 1 : 0;
      if (run > longest) {
        longest = run;
        middle = i - run / 2;
      }
    }
    return middle;
  }
}
