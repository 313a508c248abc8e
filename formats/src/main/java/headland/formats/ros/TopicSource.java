package headland.formats.ros;

import headland.core.Warnings;
import headland.core.geometry.Vec3;
import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.ros.MessageLog.Channel;
import headland.formats.ros.MessageLog.Cursor;
import headland.formats.ros.MessageLog.Serialised;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** One channel, with the log in which a decoder finds whatever else it needs. */
public record TopicSource(MessageLog log, Channel channel, Warnings warnings) {
  /** A topic that starts with more unusable messages than this is not searched further. */
  private static final int MAX_UNUSABLE = 1000;

  public String name() {
    return channel.topic();
  }

  /** What {@code read} makes of the first message that is not damaged. */
  public <T> Optional<T> first(Function<RosInput, T> read) {
    return first(1, in -> Optional.of(read.apply(in))).stream().findFirst();
  }

  /** The first {@code count} things that {@code read} finds, passing over damaged messages. */
  public <T> List<T> first(int count, Function<RosInput, Optional<T>> read) {
    Cursor cursor = log.read(Set.of(channel), TimeSpan.ALL);
    List<T> found = new ArrayList<>();
    Serialised next;
    for (int tried = 0;
        found.size() < count && tried < count + MAX_UNUSABLE && (next = cursor.next()) != null;
        tried++) {
      unlessDamaged(next, read).ifPresent(found::add);
    }
    return found;
  }

  /** The frame in the first header, for a type that starts with one. */
  public String headerFrame() {
    return first(in -> in.header().frame()).orElse("");
  }

  /** Warns of one message, by a {@code predicate} such as "is damaged". */
  public void warn(String predicate) {
    warnings.add("A message of " + name() + " " + predicate);
  }

  /** Whether a message with this sum of values may be kept. Warns if not. */
  boolean isFinite(Vec3 sumOfValues) {
    if (!sumOfValues.isFinite()) {
      warn("is NaN or infinite, and was dropped");
    }
    return sumOfValues.isFinite();
  }

  /** For a look at messages that a pass may yet come to, and warn of. */
  TopicSource silent() {
    return new TopicSource(log, channel, new Warnings());
  }

  /** Damage is left for the pass that meets it to report. */
  private static <T> Optional<T> unlessDamaged(
      Serialised message, Function<RosInput, Optional<T>> read) {
    try {
      return read.apply(message.input());
    } catch (MalformedException _) {
      return Optional.empty();
    }
  }
}
