package headland.mapping.odometry;

import static headland.mapping.odometry.State.*;

import headland.core.cloud.Cloud;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.registration.PosePrior;
import headland.core.registration.ScanSample;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** The LiDAR's path during one scan, as the states at the ends of its slices, latest first. */
final class Sweep {
  private static final int[] POSE_ROWS = {0, 1, 2, 3, 4, 5};

  private final SlicedScan scan;
  private final MotionModel model;
  private final List<State> knots = new ArrayList<>();

  Sweep(SlicedScan scan, State state, MotionModel model) {
    this.scan = scan;
    this.model = model;
    long end = scan.time() + Nanos.ofSeconds(state.sensors().clockOffset());
    State knot = state;
    for (int i = 0; i <= scan.sample().parts(); i++) {
      knot = model.step(knot, end - Nanos.ofSeconds(i * scan.sliceSeconds()));
      knots.add(knot);
    }
  }

  Pose worldFromLidar() {
    return knots.getFirst().worldFromLidar();
  }

  /** The points as the LiDAR would have seen them all at the scan's end. */
  ScanSample deskewed() {
    ScanSample sample = scan.sample();
    Cloud raw = sample.points();
    int size = raw.size();
    float[][] moved = {new float[size], new float[size], new float[size]};
    Pose lidarFromWorld = worldFromLidar().inverse();
    double[] later = Pose.IDENTITY.rows();
    for (int slice = 0; slice < sample.parts(); slice++) {
      double[] earlier = lidarFromWorld.times(knots.get(slice + 1).worldFromLidar()).rows();
      for (int axis = 0; axis < 3; axis++) {
        blend(
            later,
            earlier,
            4 * axis,
            sample.partStarts()[slice],
            sample.partStarts()[slice + 1],
            moved[axis]);
      }
      later = earlier;
    }
    return sample.movedTo(new Cloud(size, moved[0], moved[1], moved[2], raw.intensity()));
  }

  private void blend(double[] later, double[] earlier, int row, int from, int to, float[] out) {
    float a = (float) later[row],
        b = (float) later[row + 1],
        c = (float) later[row + 2],
        d = (float) later[row + 3];
    float e = (float) earlier[row] - a,
        f = (float) earlier[row + 1] - b,
        g = (float) earlier[row + 2] - c,
        h = (float) earlier[row + 3] - d;
    float[] x = scan.sample().points().x(),
        y = scan.sample().points().y(),
        z = scan.sample().points().z(),
        share = scan.shares();
    for (int i = from; i < to; i++) {
      out[i] = a * x[i] + b * y[i] + c * z[i] + d + share[i] * (e * x[i] + f * y[i] + g * z[i] + h);
    }
  }

  PosePrior prior(Filter filter) {
    int[] errors = model.seenErrors();
    List<DMatrixRMaj> jacobians = new ArrayList<>();
    for (int slice = 0; slice + 1 < knots.size(); slice++) {
      jacobians.add(
          CommonOps_DDRM.extract(jacobian(slice), POSE_ROWS, 6, errors, errors.length, null));
    }
    return new PosePrior(worldFromLidar(), jacobians, filter.covarianceOf(errors));
  }

  private DMatrixRMaj jacobian(int slice) {
    Motion end = knots.getFirst().motion();
    Motion motion = knots.get(slice + 1).motion();
    double age = (slice + 0.5) * scan.sliceSeconds();
    Vec3 pivot = worldFromLidar().translation();
    Vec3 arm = pivot.minus(motion.worldFromImu().translation());
    DMatrixRMaj jacobian = new DMatrixRMaj(6, GYRO_BIAS);
    addTurn(jacobian, ATTITUDE, Mat3.IDENTITY, arm);
    addTurn(jacobian, TURN_RATE, Mat3.IDENTITY.times(-age), arm);
    addTurn(jacobian, TURN_CHANGE, Mat3.IDENTITY.times(age * age / 2), arm);
    addTurn(
        jacobian,
        MOUNT,
        motion.worldFromImu().rotation().matrix(),
        pivot.minus(knots.get(slice + 1).worldFromLidar().translation()));
    Blocks.addDiagonal(jacobian, 0, MAP_ATTITUDE, 1);
    Blocks.addDiagonal(jacobian, 3, POSITION, 1);
    Blocks.addDiagonal(jacobian, 3, VELOCITY, -age);
    Blocks.addDiagonal(jacobian, 3, MAP_POSITION, 1);
    Blocks.addColumn(jacobian, 0, CLOCK, motion.turnRate());
    Blocks.addColumn(jacobian, 3, CLOCK, motion.velocity().plus(motion.turnRate().cross(arm)));
    return jacobian;
  }

  /** An error that turns the slice about a point from which {@code arm} leads to the pivot. */
  private static void addTurn(DMatrixRMaj jacobian, int column, Mat3 turn, Vec3 arm) {
    Blocks.add(jacobian, 0, column, turn);
    Blocks.add(jacobian, 3, column, Mat3.skew(arm.times(-1)).times(turn));
  }
}
