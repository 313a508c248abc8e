package headland.formats;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Picks a recording's files from among all in a folder or an archive. */
final class LogNames {
  private static final List<String> ENDINGS = List.of(".bag", ".bag.active", ".mcap", ".db3");
  private static final List<String> PACKED_ENDINGS = List.of(".zstd", ".zst");

  private LogNames() {}

  /**
   * Leaves out the backups that rosbag's own commands make, and a compressed file whose original is
   * still there: rosbag2 deletes that only once the compression has finished.
   */
  static <T> List<T> among(List<T> files, Function<T, String> nameOf) {
    Function<T, String> lowered = nameOf.andThen(name -> name.toLowerCase(Locale.ROOT));
    Set<String> names = files.stream().map(lowered).collect(Collectors.toSet());
    return files.stream().filter(file -> isLog(lowered.apply(file), names)).toList();
  }

  /** Whether the name, which is that of a recording's file, is one that rosbag2 gives. */
  static boolean isRos2(String name) {
    return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(db3|mcap)(\\.zstd?)?");
  }

  private static boolean isLog(String name, Set<String> all) {
    for (String ending : PACKED_ENDINGS) {
      if (name.endsWith(ending)) {
        String original = name.substring(0, name.length() - ending.length());
        return !all.contains(original) && isLog(original, all);
      }
    }
    for (String ending : ENDINGS) {
      if (name.endsWith(ending)) {
        return !name.endsWith(".orig.bag") && !name.endsWith(".orig.bag.active");
      }
    }
    return false;
  }
}
