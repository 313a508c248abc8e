package headland.mapping.rigcheck;

import headland.core.geometry.Mat3;
import headland.core.geometry.NearestRotation;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.mapping.motion.SignalLog;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Measures the wheels' frame: the point of the robot that moves as they say, while the LiDAR swings
 * about it in turns and on bumps.
 */
final class WheelMount {
  private static final int STEPS = 2;

  /** Wheels that went less far show nothing. */
  private static final double LEAST_METRES = 2;

  /** Wheels that account for less of the robot's velocity are broken, and show nothing either. */
  private static final double LEAST_EXPLAINED = 0.8;

  /** A robot crabs on a slope. */
  private static final double BEST_RADIANS = 0.03;

  /** One that steers by skidding turns about a point that wanders. */
  private static final double BEST_METRES = 0.08;

  /** The velocities of one leg, in the middle pose's frame; {@code swing} as times a place. */
  private record Sample(Vec3 velocity, Mat3 swing, Vec3 turnRate, SignalLog.Reading wheels) {}

  private WheelMount() {}

  static Optional<MountEstimate> of(MotionLog log) {
    List<Sample> samples = new ArrayList<>();
    double metres = 0;
    for (Leg leg : log.legs(STEPS, STEPS)) {
      Optional<SignalLog.Reading> wheels = log.wheels().mean(leg.start().time(), leg.end().time());
      if (wheels.isPresent()) {
        samples.add(sample(leg, wheels.get()));
        metres += wheels.get().linear().norm() * leg.seconds();
      }
    }
    return metres < LEAST_METRES ? Optional.empty() : estimate(samples);
  }

  private static Sample sample(Leg leg, SignalLog.Reading wheels) {
    Pose start = leg.fromMiddle(leg.start());
    Pose end = leg.fromMiddle(leg.end());
    return new Sample(
        end.translation().minus(start.translation()).times(1 / leg.seconds()),
        end.rotation().matrix().minus(start.rotation().matrix()).times(1 / leg.seconds()),
        leg.turnRate(),
        wheels);
  }

  private static Optional<MountEstimate> estimate(List<Sample> samples) {
    // Beside the place, the unknowns are where each of the wheels' axes points.
    LinearFit fit = new LinearFit(3);
    for (Sample sample : samples) {
      Vec3 speed = sample.wheels.linear();
      fit.add(
          sample.velocity,
          sample.swing.times(-1),
          Mat3.IDENTITY.times(speed.x()),
          Mat3.IDENTITY.times(speed.y()));
    }
    LinearFit.Solution solution = fit.solve();
    Vec3 place = solution.value(0);
    DirectionFit speeds = new DirectionFit(false);
    DirectionFit turns = new DirectionFit(false);
    for (Sample sample : samples) {
      speeds.add(sample.velocity.plus(sample.swing.times(place)), sample.wheels.linear());
      turns.add(sample.turnRate, sample.wheels.angular());
    }
    if (speeds.explained() < LEAST_EXPLAINED) {
      return Optional.empty();
    }
    Rotation rotation = NearestRotation.to(speeds.weightedVotes().plus(turns.weightedVotes()));
    Mat3 information = speeds.information(rotation).plus(turns.information(rotation));
    return Optional.of(
        new MountEstimate(
                new Pose(rotation, place),
                DirectionFit.covariance(information),
                solution.covariance(0))
            .noBetterThan(BEST_RADIANS, BEST_METRES));
  }
}
