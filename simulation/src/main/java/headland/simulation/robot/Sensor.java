package headland.simulation.robot;

import headland.core.message.Message;
import java.util.function.LongFunction;

/** A simulated sensor. A message depends on its number alone, not on which others were made. */
public interface Sensor {
  Schedule schedule();

  /** Whether this message is lost on its way to the recorder. */
  default boolean drops(long index) {
    return false;
  }

  /** A source of messages for one thread, to be asked in ascending order. */
  LongFunction<Message> open();
}
