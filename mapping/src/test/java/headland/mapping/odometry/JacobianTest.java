package headland.mapping.odometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.registration.PosePrior;
import headland.core.registration.ScanSample;
import headland.core.time.Nanos;
import headland.mapping.motion.SignalLog;
import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;

/** The filter's linear models, against numerical derivatives of the motion that they describe. */
class JacobianTest {
  private static final long NOW = 1_000_000_000;
  private static final long SWEEP = 100_000_000;
  private static final double STEP = 1e-5;

  /** The models drop terms of the order of the angle turned during a sweep. */
  private static final double TOLERANCE = 0.02;

  private final InertialModel inertial = new InertialModel(imu());
  private final State state =
      new State(
          new State.Motion(
              NOW,
              new Pose(Rotation.exp(new Vec3(0.1, -0.2, 2)), new Vec3(5, 6, 1)),
              new Vec3(-0.6, 1, 0.1),
              new Vec3(0.05, 0, 0.15)),
          new State.Sensors(
              new Pose(Rotation.exp(new Vec3(1, 0, 0.5)), new Vec3(0.4, -0.3, 0.6)),
              0,
              Warp.NONE,
              Vec3.ZERO,
              Vec3.ZERO,
              Vec3.Z.times(-9.81),
              1));

  @Test
  void transitionMatchesIntegration() {
    State end = integrate(state);
    DMatrixRMaj change = InertialModel.transition(state, end);
    for (int error = 0; error < State.SIZE; error++) {
      State moved = integrate(state.plus(nudge(error)));
      double[] numeric =
          Arrays.copyOf(
              PosePrior.stepBetween(end.motion().worldFromImu(), moved.motion().worldFromImu()), 9);
      Vec3 faster = moved.motion().velocity().minus(end.motion().velocity());
      for (int row = 0; row < numeric.length; row++) {
        double derivative = (row < State.VELOCITY ? numeric[row] : faster.get(row % 3)) / STEP;
        assertThat(change.get(row, error))
            .as("row %d, error %d", row, error)
            .isCloseTo(derivative - (row == error ? 1 : 0), within(1e-3));
      }
    }
  }

  @Test
  void sliceJacobiansMatchTheSweepsOfNudgedStates() {
    int slices = 8;
    SlicedScan scan =
        new SlicedScan(
            NOW, ScanSample.of(Cloud.allocate(0), new int[slices + 1]), 0.1 / slices, new float[0]);
    for (MotionModel model : List.of(inertial, new SteadyModel())) {
      Sweep sweep = new Sweep(scan, state, model);
      for (int slice = 0; slice < slices; slice++) {
        long time = NOW - (2L * slice + 1) * SWEEP / (2L * slices);
        for (int error : model.seenErrors()) {
          boolean ofMap = error >= State.MAP_ATTITUDE && error < State.MOUNT;
          double[] step =
              ofMap
                  ? Arrays.copyOf(nudge(error - State.MAP_ATTITUDE), 6)
                  : sliceStep(model, time, error, sweep.worldFromLidar());
          for (int row = 0; row < 6; row++) {
            assertThat(sweep.jacobian(slice).get(row, error))
                .as(
                    "%s, slice %d, row %d, error %d",
                    model.getClass().getSimpleName(), slice, row, error)
                .isCloseTo(
                    step[row] / STEP,
                    within(model.equals(inertial) && error < 3 ? 3 * TOLERANCE : TOLERANCE));
          }
        }
      }
    }
  }

  /** How a nudge moves what was measured at a time, as a step of the scan's last pose. */
  private double[] sliceStep(MotionModel model, long time, int error, Pose last) {
    State nudged = state.plus(nudge(error));
    Pose before = model.step(state, time).worldFromLidar();
    Pose after = model.step(nudged, nudged.imuTime(time)).worldFromLidar();
    Pose warp = nudged.sensors().warp().after(Nanos.toSeconds(NOW - SWEEP / 2 - time));
    return PosePrior.stepBetween(last, after.times(before.inverse()).times(last).times(warp));
  }

  private State integrate(State start) {
    State moving = start;
    for (int i = 1; i <= 50; i++) {
      moving = inertial.step(moving, NOW + SWEEP * i / 50);
    }
    return moving;
  }

  private static double[] nudge(int error) {
    double[] nudge = new double[State.SIZE];
    nudge[error] = STEP;
    return nudge;
  }

  private static SignalLog imu() {
    SignalLog log = SignalLog.keepingRecent();
    log.add(new SignalLog.Reading(0, new Vec3(0.05, -0.04, 0.15), new Vec3(2.2, -0.2, 9.6)));
    return log;
  }
}
