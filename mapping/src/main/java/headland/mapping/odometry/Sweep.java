package headland.mapping.odometry;

import static headland.mapping.odometry.State.ATTITUDE;
import static headland.mapping.odometry.State.CLOCK;
import static headland.mapping.odometry.State.MAP_ATTITUDE;
import static headland.mapping.odometry.State.MAP_POSITION;
import static headland.mapping.odometry.State.MOUNT;
import static headland.mapping.odometry.State.POSITION;
import static headland.mapping.odometry.State.TURN_CHANGE;
import static headland.mapping.odometry.State.TURN_RATE;
import static headland.mapping.odometry.State.VELOCITY;
import static headland.mapping.odometry.State.WARP;

import headland.core.cloud.Cloud;
import headland.core.geometry.Blocks;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.registration.PosePrior;
import headland.core.registration.ScanSample;
import headland.core.time.Nanos;
import headland.mapping.odometry.State.Motion;
import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** The LiDAR's path during one scan, as the states at the ends of its slices, latest first. */
final class Sweep {
  /** The rows of a slice's Jacobian: its turn, then its shift. */
  private static final int TURN = 0;

  private static final int SHIFT = 3;
  private static final int[] ROWS = {0, 1, 2, 3, 4, 5};

  private final SlicedScan scan;
  private final MotionModel model;
  private final List<State> knots = new ArrayList<>();

  /** Works backwards from a state that stands at or near the scan's end. */
  Sweep(SlicedScan scan, State state, MotionModel model) {
    this.scan = scan;
    this.model = model;
    long end = state.imuTime(scan.time());
    State knot = state;
    for (int i = 0; i <= scan.sample().parts(); i++) {
      knot = model.step(knot, end - Nanos.ofSeconds(i * scan.sliceSeconds()));
      knots.add(knot);
    }
  }

  /** Of the scan's last point, on the LiDAR's clock. */
  long time() {
    return scan.time();
  }

  MotionModel model() {
    return model;
  }

  /** At the scan's last point. */
  Pose worldFromLidar() {
    return knots.getFirst().worldFromLidar();
  }

  /** In the middle of the scan, on the LiDAR's clock. */
  StampedPose midway() {
    int knot = scan.sample().parts() / 2;
    return new StampedPose(
        time() - Nanos.ofSeconds(knot * scan.sliceSeconds()), knots.get(knot).worldFromLidar());
  }

  /** The points as the LiDAR would have seen them all at the scan's end. */
  ScanSample deskewed() {
    return deskewed(Warp.NONE);
  }

  /** The same, warped as they must be to lie on the map. */
  ScanSample warped() {
    return deskewed(knots.getFirst().sensors().warp());
  }

  private ScanSample deskewed(Warp warp) {
    ScanSample sample = scan.sample();
    int size = sample.size();
    float[][] moved = {new float[size], new float[size], new float[size]};
    Pose lidarFromWorld = worldFromLidar().inverse();
    double[] later = warp.after(fromMiddle(0)).rows();
    for (int slice = 0; slice < sample.parts(); slice++) {
      Pose endFromKnot = lidarFromWorld.times(knots.get(slice + 1).worldFromLidar());
      double[] earlier = warp.after(fromMiddle(slice + 1)).times(endFromKnot).rows();
      for (int axis = 0; axis < 3; axis++) {
        blend(later, earlier, 4 * axis, slice, moved[axis]);
      }
      later = earlier;
    }
    return sample.movedTo(
        new Cloud(size, moved[0], moved[1], moved[2], sample.points().intensity()));
  }

  /** How much older than the sweep's middle a point is that lies so many slices from its end. */
  private double fromMiddle(double slices) {
    return (slices - scan.sample().parts() / 2.0) * scan.sliceSeconds();
  }

  /** Applies one matrix row to a slice's points, blended by time between the slice's two ends. */
  private void blend(double[] later, double[] earlier, int row, int slice, float[] out) {
    float a = (float) later[row];
    float b = (float) later[row + 1];
    float c = (float) later[row + 2];
    float d = (float) later[row + 3];
    float da = (float) earlier[row] - a;
    float db = (float) earlier[row + 1] - b;
    float dc = (float) earlier[row + 2] - c;
    float dd = (float) earlier[row + 3] - d;
    float[] x = scan.sample().points().x();
    float[] y = scan.sample().points().y();
    float[] z = scan.sample().points().z();
    float[] share = scan.shares();
    int end = scan.sample().partStarts()[slice + 1];
    for (int i = scan.sample().partStarts()[slice]; i < end; i++) {
      out[i] =
          a * x[i] + b * y[i] + c * z[i] + d + share[i] * (da * x[i] + db * y[i] + dc * z[i] + dd);
    }
  }

  /** The filter's belief, as registration needs it. */
  PosePrior prior(Filter filter) {
    int[] errors = model.seenErrors();
    List<DMatrixRMaj> jacobians = new ArrayList<>();
    for (int slice = 0; slice < scan.sample().parts(); slice++) {
      jacobians.add(
          CommonOps_DDRM.extract(jacobian(slice), ROWS, ROWS.length, errors, errors.length, null));
    }
    return new PosePrior(worldFromLidar(), jacobians, filter.covarianceOf(errors));
  }

  /** How each error turns the slice about the LiDAR's last position, and shifts it. */
  DMatrixRMaj jacobian(int slice) {
    State knot = knots.get(slice + 1);
    Motion motion = knot.motion();
    double age = (slice + 0.5) * scan.sliceSeconds();
    Vec3 pivot = worldFromLidar().translation();
    Vec3 arm = pivot.minus(motion.worldFromImu().translation());
    Vec3 mountArm = pivot.minus(knot.worldFromLidar().translation());
    DMatrixRMaj jacobian = new DMatrixRMaj(ROWS.length, WARP + 3);
    for (int axis = 0; axis < 3; axis++) {
      Vec3 unit = Mat3.IDENTITY.row(axis);
      setTurn(jacobian, ATTITUDE + axis, unit, arm);
      setTurn(jacobian, TURN_RATE + axis, unit.times(-age), arm);
      setTurn(jacobian, TURN_CHANGE + axis, unit.times(age * age / 2), arm);
      setTurn(jacobian, MOUNT + axis, motion.worldFromImu().rotation().apply(unit), mountArm);
      jacobian.set(TURN + axis, MAP_ATTITUDE + axis, 1);
      jacobian.set(SHIFT + axis, POSITION + axis, 1);
      jacobian.set(SHIFT + axis, VELOCITY + axis, -age);
      jacobian.set(SHIFT + axis, MAP_POSITION + axis, 1);
    }
    setTurn(jacobian, CLOCK, motion.turnRate(), arm);
    Blocks.addColumn(jacobian, SHIFT, CLOCK, motion.velocity());
    Mat3 warped = worldFromLidar().rotation().matrix().times(fromMiddle(slice + 0.5)).transpose();
    Blocks.addColumn(jacobian, SHIFT, WARP, warped.row0());
    Blocks.addColumn(jacobian, SHIFT, WARP + 1, warped.row1());
    Blocks.addColumn(jacobian, TURN, WARP + 2, warped.row2());
    return jacobian;
  }

  /** An error that turns the slice about a point from which {@code arm} leads to the pivot. */
  private static void setTurn(DMatrixRMaj jacobian, int column, Vec3 turn, Vec3 arm) {
    Blocks.addColumn(jacobian, TURN, column, turn);
    Blocks.addColumn(jacobian, SHIFT, column, turn.cross(arm));
  }
}
