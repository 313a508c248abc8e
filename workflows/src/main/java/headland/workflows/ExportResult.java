package headland.workflows;

import headland.core.recording.Topic;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An export whose files are in {@code folder}.
 *
 * @param document what its {@code run.json} holds
 */
public record ExportResult(Contents contents, Path folder, Map<String, @Nullable Object> document) {
  /**
   * What was exported.
   *
   * @param recording its name
   * @param lead the topic whose messages are the frames; empty if there are only logs
   * @param undecoded the topics that were left out for their type
   * @param poses which frame they follow and where they came from, in words
   */
  public record Contents(
      String recording,
      Optional<Topic> lead,
      int frames,
      List<Part> parts,
      List<Topic> undecoded,
      Optional<String> poses,
      double seconds,
      List<String> warnings) {}

  /**
   * One topic's share.
   *
   * @param messages how many were read
   * @param used how many of them are in the export: all of a log's
   * @param worstOffset the most seconds by which one of its files is from its frame
   */
  public record Part(ExportedTopic exported, long messages, long used, double worstOffset) {}
}
