package headland.simulation.robot;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import headland.simulation.scene.Ground;
import java.util.ArrayList;
import java.util.List;

/** Drives from waypoint to waypoint as a person with a joystick does, turning on the spot. */
public final class Driver {
  private static final double STEP = Motion.KNOT_SECONDS;
  private static final double WAIT_AT_START = 3;
  private static final double WAIT_AT_END = 2;
  private static final double CRUISE_SPEED = 1.1;
  private static final double SPEED_VARIATION = 0.25;
  private static final double MAX_ACCELERATION = 0.8;
  private static final double BRAKING = 0.4;
  private static final double MAX_TURN_RATE = 1.0;
  private static final double MAX_TURN_ACCELERATION = 2.0;
  private static final double TURN_RATE_PER_RADIAN = 2.0;

  /** The motors reach a commanded speed with this time constant. */
  private static final double LAG = 0.15;

  /** The driver aims this far along the line, at a point that wanders to either side of it. */
  private static final double LOOK_AHEAD = 1.2;

  private static final double WEAVE = 0.13;

  /** Facing further than this from the aim, the robot only turns. */
  private static final double SPOT_TURN_ANGLE = 0.7;

  /** A skidding robot turns about a point this far ahead of its centre, and judders as it does. */
  private static final double PIVOT_OFFSET = 0.08;

  private static final double JUDDER = 0.15;
  private static final double ARRIVED = 0.05;

  private final Noise pace;
  private final Noise weave;
  private final Noise judder;
  private final Suspension suspension;
  private final List<double[]> knots = new ArrayList<>();
  private Vec3 position;
  private double yaw;
  private double speed;
  private double turnRate;

  private Driver(Ground ground, Vec3 start, Vec3 towards, Noise noise) {
    pace = noise.fork("pace");
    weave = noise.fork("weave");
    judder = noise.fork("judder");
    position = start;
    yaw = Math.atan2(towards.y() - start.y(), towards.x() - start.x());
    suspension = new Suspension(ground, position, yaw);
  }

  /** The motion along two or more waypoints on the plane z = 0. It ends at rest. */
  public static Motion drive(
      List<Vec3> waypoints, Ground ground, boolean movingStart, Noise noise) {
    Driver driver = new Driver(ground, waypoints.get(0), waypoints.get(1), noise);
    if (movingStart) {
      driver.speed = CRUISE_SPEED;
    } else {
      driver.stand(WAIT_AT_START);
    }
    for (int i = 1; i < waypoints.size(); i++) {
      driver.follow(waypoints.get(i - 1), waypoints.get(i));
    }
    driver.stand(WAIT_AT_END);
    return new Motion(driver.knots);
  }

  private void stand(double seconds) {
    for (int i = 0; i < seconds / STEP; i++) {
      step(0, 0);
    }
  }

  private void follow(Vec3 from, Vec3 to) {
    Vec3 forward = to.minus(from).unit();
    Vec3 left = Vec3.Z.cross(forward);
    for (double remaining; (remaining = to.minus(position).dot(forward)) > ARRIVED; ) {
      double seconds = knots.size() * STEP;
      double wander = WEAVE * (0.7 * weave.smooth(seconds / 4) + 0.3 * weave.smooth(-seconds));
      Vec3 aim = forward.times(LOOK_AHEAD).plus(left.times(to.minus(position).dot(left) + wander));
      double error = Math.IEEEremainder(Math.atan2(aim.y(), aim.x()) - yaw, Math.TAU);
      double variation = 0.8 * pace.smooth(seconds / 12) + 0.2 * pace.smooth(-seconds / 1.5);
      double cruise = CRUISE_SPEED + SPEED_VARIATION * variation;
      double facing = Math.max(0, 1 - Math.pow(error / SPOT_TURN_ANGLE, 2));
      step(
          facing * Math.min(cruise, Math.sqrt(2 * BRAKING * remaining)),
          Math.clamp(TURN_RATE_PER_RADIAN * error, -MAX_TURN_RATE, MAX_TURN_RATE));
    }
  }

  private void step(double wantedSpeed, double wantedTurnRate) {
    speed += change(wantedSpeed - speed, MAX_ACCELERATION);
    turnRate += change(wantedTurnRate - turnRate, MAX_TURN_ACCELERATION);
    double turn = STEP * turnRate * (1 + JUDDER * judder.smooth(knots.size() * STEP * 5));
    Vec3 forward = new Vec3(Math.cos(yaw), Math.sin(yaw), 0);
    Vec3 skid = Vec3.Z.cross(forward).times(-PIVOT_OFFSET * turn);
    position = position.plus(forward.times(STEP * speed)).plus(skid);
    yaw += turn;
    Vec3 stance = suspension.roll(position, yaw, STEP);
    knots.add(new double[] {position.x(), position.y(), stance.z(), stance.x(), stance.y(), yaw});
  }

  private static double change(double shortfall, double maxRate) {
    return STEP * Math.clamp(shortfall / LAG, -maxRate, maxRate);
  }
}
