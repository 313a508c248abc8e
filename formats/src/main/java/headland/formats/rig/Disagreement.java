package headland.formats.rig;

import headland.core.geometry.Pose;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import java.util.Locale;
import java.util.Optional;

/** Tells when two accounts of one transform differ by more than two calibrations would. */
final class Disagreement {
  private static final double METRES = 0.02;
  private static final double DEGREES = 1;

  private Disagreement() {}

  /** How far {@code rig} is from {@code link}, in words; empty if near, or silent about it. */
  static Optional<String> between(Rig rig, Link link) {
    Optional<Pose> other = rig.find(link.parent(), link.child());
    if (other.isEmpty()) {
      return Optional.empty();
    }
    Pose difference = other.get().inverse().times(link.parentFromChild());
    double metres = difference.translation().norm();
    double degrees = Math.toDegrees(difference.rotation().angle());
    if (metres <= METRES && degrees <= DEGREES) {
      return Optional.empty();
    }
    return Optional.of(
        String.format(
            Locale.ROOT,
            "by %.3f m and %.1f degrees on where %s is in %s",
            metres,
            degrees,
            link.child(),
            link.parent()));
  }
}
