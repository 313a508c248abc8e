package headland.core.recording;

import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import java.util.List;
import java.util.Set;

/**
 * A robot's sensor data, streamed and never held whole. Bad content raises {@link
 * headland.core.InputException}.
 */
public interface Recording extends AutoCloseable {
  /** What to call it in messages and reports: a path, or the name of a simulation. */
  String name();

  List<Topic> topics();

  /** The transforms that the recording, or a calibration file beside it, declares. */
  Rig rig();

  /** From the first record time to the last. */
  TimeSpan span();

  /** Starts a pass over the entries of {@code topics} recorded within {@code window}. */
  EntryReader read(Set<Topic> topics, TimeSpan window);

  /**
   * Starts a pass over the times alone of the stored messages, of any topic, decoded or not. A
   * recording that has headers reads no more than those.
   */
  default StampReader stamps(Set<Topic> topics, TimeSpan window) {
    return StampReader.of(read(topics, window));
  }

  /** How the topic is stored, in a line for the user, from its first messages. May be empty. */
  default String layout(Topic topic) {
    return "";
  }

  @Override
  void close();
}
