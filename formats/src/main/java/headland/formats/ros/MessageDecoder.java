package headland.formats.ros;

import headland.core.message.Message;
import headland.formats.ros.MessageLog.Serialised;
import java.util.function.Consumer;

/** Decodes one channel during one pass, and may keep state between its messages. */
public interface MessageDecoder {
  /**
   * Gives {@code out} what this message completes: nothing, one message or several. They take its
   * record time, and must not share its bytes.
   *
   * @throws headland.formats.MalformedException to have the message skipped with a warning
   */
  void decode(Serialised message, Consumer<Message> out);

  /** Gives {@code out} what is still held at the end of the pass. */
  default void finish(Consumer<Message> out) {}
}
