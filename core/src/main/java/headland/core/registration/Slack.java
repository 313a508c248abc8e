package headland.core.registration;

/** How far a pose may be from the truth, as standard deviations of its position and attitude. */
public record Slack(double metres, double radians) {
  public static final Slack NONE = new Slack(0, 0);

  /** How far that may move a point at {@code range}. */
  public double at(double range) {
    return metres + radians * range;
  }

  public Slack times(double factor) {
    return new Slack(metres * factor, radians * factor);
  }
}
