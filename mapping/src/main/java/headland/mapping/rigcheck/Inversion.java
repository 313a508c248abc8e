package headland.mapping.rigcheck;

import headland.core.geometry.Pose;
import headland.core.rig.Rig;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A rig in which what was given inverted has been turned round.
 *
 * @param what names it, as the subject of a sentence
 */
record Inversion(Rig rig, String what) {
  /**
   * The inversion that reconciles most frames with the motion, and sets none at odds with it.
   *
   * @param measured by frame
   */
  static Optional<Inversion> find(Rig rig, String lidar, Map<String, MountEstimate> measured) {
    Set<String> agreed = agreeing(rig, lidar, measured);
    if (agreed.size() == measured.size()) {
      return Optional.empty();
    }
    Inversion best = null;
    int most = agreed.size();
    double least = Double.NEGATIVE_INFINITY;
    for (Inversion candidate : candidates(rig)) {
      Set<String> frames = agreeing(candidate.rig, lidar, measured);
      double misfit = 0;
      for (Map.Entry<String, MountEstimate> mount : measured.entrySet()) {
        Pose pose = candidate.rig.find(lidar, mount.getKey()).orElseThrow();
        misfit += frames.contains(mount.getKey()) ? mount.getValue().misfit(pose) : 0;
      }
      boolean better = frames.size() > most || (frames.size() == most && misfit < least);
      if (better && frames.containsAll(agreed)) {
        best = candidate;
        most = frames.size();
        least = misfit;
      }
    }
    return Optional.ofNullable(best);
  }

  private static Set<String> agreeing(Rig rig, String lidar, Map<String, MountEstimate> measured) {
    Set<String> frames = new HashSet<>();
    measured.forEach((frame, mount) ->
        rig.find(lidar, frame).filter(mount::allows).ifPresent(_ -> frames.add(frame)));
    return frames;
  }

  private static List<Inversion> candidates(Rig rig) {
    List<Inversion> all = new ArrayList<>();
    for (Rig.Link link : rig.links()) {
      String what = "The transform from '%s' to '%s'".formatted(link.parent(), link.child());
      all.add(new Inversion(inverting(rig, link::equals), what));
    }
    all.add(new Inversion(inverting(rig, _ -> true), "Every transform of the rig"));
    return all;
  }

  private static Rig inverting(Rig rig, Predicate<Rig.Link> chosen) {
    return new Rig(
        rig.links().stream()
            .map(link ->
                chosen.test(link)
                    ? new Rig.Link(link.parent(), link.child(), link.parentFromChild().inverse())
                    : link)
            .toList());
  }
}
