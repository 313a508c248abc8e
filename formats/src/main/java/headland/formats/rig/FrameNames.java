package headland.formats.rig;

import headland.formats.MalformedException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Splits keys such as {@code T_imu_link_os_sensor} into their two frames. Names hold underscores
 * themselves, so the split is the one whose halves are best known as names.
 */
final class FrameNames {
  /** Written between two names, it settles the split. */
  static final String SEPARATOR = "__";

  private static final Set<String> USUAL_NAMES =
      Set.of("base_link", "base_footprint", "imu_link", "os_sensor", "os_lidar", "os_imu");

  /** Words that end names, and so are never a name or the start of one. */
  private static final List<String> ENDINGS = List.of("link", "frame", "footprint", "optical");

  /** The frames of {@code T_target_source}, which takes points from the source to the target. */
  record Split(String target, String source) {}

  private final Set<String> pairs;
  private final Set<String> known = new HashSet<>(USUAL_NAMES);

  /**
   * Learns names from the keys of one file.
   *
   * @param pairs the keys, without their {@code T_}
   * @param frames names that are known from elsewhere, such as a bag
   */
  FrameNames(Collection<String> pairs, Collection<String> frames) {
    this.pairs = Set.copyOf(pairs);
    known.addAll(frames);
    for (String pair : pairs) {
      List<Split> splits = splits(pair);
      if (splits.size() == 1) {
        known.addAll(List.of(splits.getFirst().target, splits.getFirst().source));
      }
    }
  }

  Split split(String pair) {
    List<Split> best = bestSplits(pair);
    if (best.size() != 1) {
      throw new MalformedException(
          "the key T_" + pair + " does not show its two frames: write it as T_target__source");
    }
    return best.getFirst();
  }

  /** The splits that have most evidence: just one, unless the key is ambiguous. */
  List<Split> bestSplits(String pair) {
    List<Split> best = new ArrayList<>();
    int most = 0;
    for (Split split : splits(pair)) {
      // In base_link_robot_base_link either end could be base_link: the ending breaks the tie.
      boolean endsWell = ENDINGS.contains(lastWord(split.target));
      int evidence = 2 * (evidence(split.target) + evidence(split.source)) + (endsWell ? 1 : 0);
      if (evidence > most) {
        most = evidence;
        best.clear();
      }
      if (evidence == most) {
        best.add(split);
      }
    }
    return best;
  }

  private static List<Split> splits(String pair) {
    String separator = pair.contains(SEPARATOR) ? SEPARATOR : "_";
    List<Split> splits = new ArrayList<>();
    for (int at = pair.indexOf(separator, 1); at > 0; at = pair.indexOf(separator, at + 1)) {
      String source = pair.substring(at + separator.length());
      if (!source.isEmpty() && !ENDINGS.contains(source.split("_", 2)[0])) {
        splits.add(new Split(pair.substring(0, at), source));
      }
    }
    return splits;
  }

  /**
   * Most for a name known as such; then for one that begins one key and ends another; then for one
   * that several keys begin or end with, and part from in different words.
   */
  private int evidence(String name) {
    Set<String> wordsAfter = new HashSet<>();
    Set<String> wordsBefore = new HashSet<>();
    for (String pair : pairs) {
      if (pair.startsWith(name + "_")) {
        wordsAfter.add(pair.substring(name.length() + 1).split("_", 2)[0]);
      }
      if (pair.endsWith("_" + name)) {
        wordsBefore.add(lastWord(pair.substring(0, pair.length() - name.length() - 1)));
      }
    }
    boolean onBothSides = !wordsAfter.isEmpty() && !wordsBefore.isEmpty();
    boolean recurs = wordsAfter.size() > 1 || wordsBefore.size() > 1;
    return known.contains(name) ? 4 : onBothSides ? 2 : recurs ? 1 : 0;
  }

  private static String lastWord(String name) {
    return name.substring(name.lastIndexOf('_') + 1);
  }
}
