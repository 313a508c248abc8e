package headland.core.recording;

import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import java.util.List;
import java.util.Set;

/** A recording that is another in everything it does not override, and closes it. */
public interface WrappedRecording extends Recording {
  Recording source();

  @Override
  default String name() {
    return source().name();
  }

  @Override
  default List<Topic> topics() {
    return source().topics();
  }

  @Override
  default Rig rig() {
    return source().rig();
  }

  @Override
  default TimeSpan span() {
    return source().span();
  }

  @Override
  default EntryReader read(Set<Topic> topics, TimeSpan window) {
    return source().read(topics, window);
  }

  @Override
  default StampReader stamps(Set<Topic> topics, TimeSpan window) {
    return source().stamps(topics, window);
  }

  @Override
  default String layout(Topic topic) {
    return source().layout(topic);
  }

  @Override
  default void close() {
    source().close();
  }
}
