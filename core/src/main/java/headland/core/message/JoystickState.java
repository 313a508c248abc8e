package headland.core.message;

/** The sticks and buttons of an operator's controller, in its driver's order. */
public record JoystickState(long time, float[] axes, int[] buttons) implements Message {
  @Override
  public JoystickState at(long time) {
    return new JoystickState(time, axes, buttons);
  }
}
