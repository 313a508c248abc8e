package headland.mapping.motion;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.message.WheelSample;
import headland.core.time.Nanos;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The wheels' rate of turn and velocity, whether their driver reports those or only poses. */
public final class WheelLog {
  private static final long MAX_GAP_NANOS = 250_000_000;

  private final SignalLog log;
  private @Nullable WheelSample last;
  private boolean reportsVelocity;

  public WheelLog(SignalLog log) {
    this.log = log;
  }

  /** Keeps a sample, unless it is out of order or not finite. */
  public boolean add(WheelSample sample) {
    Vec3 turnRate = sample.angularVelocity();
    Vec3 velocity = sample.velocity();
    reportsVelocity |= velocity.norm() > 0;
    if (!reportsVelocity && last != null) {
      Pose step = last.odometryFromBase().inverse().times(sample.odometryFromBase());
      double perSecond = 1 / Nanos.toSeconds(sample.time() - last.time());
      turnRate = step.rotation().log().times(perSecond);
      velocity = step.translation().times(perSecond);
    }
    last = sample;
    return log.add(new SignalLog.Reading(sample.time(), turnRate, velocity));
  }

  /** In the wheels' frame; empty if they were silent for part of the time. */
  public Optional<SignalLog.Reading> mean(long from, long to) {
    return log.covers(from, to, MAX_GAP_NANOS) ? Optional.of(log.mean(from, to)) : Optional.empty();
  }
}
