package headland.workflows;

import static java.util.stream.Collectors.joining;

import headland.core.InputException;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Finds the topics that a user means by names, patterns with {@code *}, and kinds of sensor. */
record TopicSelection(Recording recording) {
  /** An order to the robot has the same type as a receiver's or an estimator's velocity. */
  private static final Pattern COMMAND =
      Pattern.compile("cmd|command|teleop|joy", Pattern.CASE_INSENSITIVE);

  /** The word for a kind, on the command line and in file names; empty if it is not exported. */
  static String kind(Topic topic) {
    return switch (topic.sensor()) {
      case LIDAR -> "lidar";
      case CAMERA -> "camera";
      case IMU -> "imu";
      case WHEELS -> "wheels";
      case GNSS -> "gnss";
      case TWIST -> COMMAND.matcher(topic.name()).find() ? "command" : "velocity";
      case JOYSTICK -> "joystick";
      case PLANAR_LIDAR -> "laser";
      case TAGS -> "tags";
      case TRANSFORMS -> "tf";
      case CAMERA_INFO, OTHER -> "";
    };
  }

  /** The topics that any of the words matches, or all if there are none, by kind and name. */
  List<Topic> matching(String flag, List<String> words) {
    List<Topic> exportable =
        recording.topics().stream()
            .filter(topic -> !kind(topic).isEmpty() && topic.messages() > 0)
            .sorted(Comparator.comparing(Topic::sensor).thenComparing(Topic::name))
            .toList();
    if (exportable.isEmpty()) {
      throw new InputException(
          "%s has no topic of a type that can be exported.\n%s"
              .formatted(recording.name(), list(recording.topics())));
    }
    for (String word : words) {
      if (exportable.stream().noneMatch(topic -> matches(word, topic))) {
        throw new InputException(
            "%s %s matches no topic of %s that can be exported.\n%s"
                .formatted(flag, word, recording.name(), list(exportable)));
      }
    }
    return exportable.stream()
        .filter(topic -> words.isEmpty() || words.stream().anyMatch(word -> matches(word, topic)))
        .toList();
  }

  private static boolean matches(String word, Topic topic) {
    String pattern =
        Arrays.stream(Rig.frameName(word).split("\\*+", -1))
            .map(Pattern::quote)
            .collect(joining(".*"));
    return word.toLowerCase(Locale.ROOT).equals(kind(topic))
        || Rig.frameName(topic.name()).matches(pattern);
  }

  private static String list(List<Topic> topics) {
    return topics.isEmpty()
        ? "It has no topics."
        : topics.stream()
            .map(topic -> topic.name() + " (" + label(topic) + ")")
            .collect(joining(", ", "Topics found: ", "."));
  }

  private static String label(Topic topic) {
    return kind(topic).isEmpty() ? topic.type() : kind(topic);
  }
}
