package headland.report.map;

import java.util.List;

/**
 * Whether a run can be trusted, in plain words.
 *
 * @param level {@code good}, {@code weak} or {@code doubtful}
 */
public record Verdict(String level, String headline, String detail) {
  public static Verdict of(Track track) {
    List<Stretch> doubtful = track.stretches(Stretch.Kind.DOUBTFUL);
    List<Stretch> weak = track.stretches(Stretch.Kind.WEAK);
    if (!doubtful.isEmpty()) {
      return new Verdict(
          "doubtful",
          "Check this map before you rely on it.",
          Figures.format(
              "Tracking was doubtful %s, first at %.1f s. An error made there shifts all that"
                  + " follows.",
              extent(doubtful, track), doubtful.getFirst().fromSeconds()));
    } else if (!weak.isEmpty()) {
      return new Verdict(
          "weak",
          "Tracked throughout, in places weakly.",
          "The LiDAR barely held one direction "
              + extent(weak, track)
              + ". Expect more drift there.");
    }
    return new Verdict(
        "good",
        "Tracked throughout.",
        "Every scan fitted the map, and the LiDAR held every direction.");
  }

  private static String extent(List<Stretch> stretches, Track track) {
    return Figures.format(
        "in %s (%,.1f m of %,.1f m)",
        Figures.count(stretches.size(), "stretch", "stretches"),
        stretches.stream().mapToDouble(Stretch::metres).sum(),
        track.metres());
  }
}
