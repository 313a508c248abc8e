package headland.core.registration;

import headland.core.geometry.Vec3;

/** How far a pose may be from the truth, as standard deviations of its position and attitude. */
public record Slack(double metres, double radians) {
  public static final Slack NONE = new Slack(0, 0);

  /** The size of a turn and a shift, three values each. */
  public static Slack of(double[] step) {
    return new Slack(Vec3.of(step, 3).norm(), Vec3.of(step, 0).norm());
  }

  /** How far that may move a point at {@code range}. */
  public double at(double range) {
    return metres + radians * range;
  }

  public Slack plus(Slack other) {
    return new Slack(metres + other.metres, radians + other.radians);
  }

  public Slack times(double factor) {
    return new Slack(metres * factor, radians * factor);
  }
}
