package headland.core.recording;

import headland.core.message.Message;

/**
 * A message as it stands in a recording.
 *
 * @param recordTime when the recorder received it, in nanoseconds on the recorder's clock
 */
public record Entry(Topic topic, long recordTime, Message message) {
  /** The same with its message at another time. */
  public Entry at(long time) {
    return new Entry(topic, recordTime, message.at(time));
  }
}
