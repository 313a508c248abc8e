package headland.mapping.gnss;

import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * One fix, in a local frame.
 *
 * @param claim the standard deviations that the receiver gave; zero if it gave none
 */
record Reading(long time, Vec3 position, Vec3 claim, GnssFix.Status status) {
  /** Receivers are not tested faster than this: their errors last far longer. */
  private static final long LEAST_INTERVAL_NANOS = 90_000_000;

  /** Those fixes that are positions, in order of time. If most have a height, all do. */
  static List<GnssFix> usable(List<GnssFix> fixes) {
    List<GnssFix> placed =
        fixes.stream()
            .filter(fix -> fix.status() != GnssFix.Status.NO_FIX && fix.isOnEarth())
            .sorted(Comparator.comparingLong(GnssFix::time))
            .toList();
    boolean needsHeight = haveHeights(placed);
    List<GnssFix> usable = new ArrayList<>();
    for (GnssFix fix : placed) {
      boolean isDue = usable.isEmpty() || isNews(usable.getLast(), fix);
      if (isDue && (!needsHeight || fix.hasHeight())) {
        usable.add(fix);
      }
    }
    return usable;
  }

  /** Some drivers send a position again until they have the next. */
  private static boolean isNews(GnssFix last, GnssFix fix) {
    return fix.time() - last.time() > LEAST_INTERVAL_NANOS && !fix.at(last.time()).equals(last);
  }

  static boolean haveHeights(List<GnssFix> fixes) {
    return 2 * fixes.stream().filter(GnssFix::hasHeight).count() > fixes.size();
  }

  /** About the fix of median latitude, which is no wild one. */
  static LocalFrame frameAmong(List<GnssFix> fixes) {
    GnssFix middle =
        fixes.stream()
            .sorted(Comparator.comparingDouble(GnssFix::latitudeDegrees))
            .toList()
            .get(fixes.size() / 2);
    double height = haveHeights(fixes) ? middle.height() : 0;
    return new LocalFrame(
        new Geodetic(middle.latitudeDegrees(), middle.longitudeDegrees(), height));
  }

  static Reading of(GnssFix fix, LocalFrame frame) {
    double height = fix.hasHeight() ? fix.height() : frame.origin().height();
    Mat3 variances = fix.hasCovariance() ? fix.covariance() : Mat3.ZERO;
    double level = Math.sqrt(Math.max(variances.get(0, 0), variances.get(1, 1)));
    return new Reading(
        fix.time(),
        frame.toLocal(new Geodetic(fix.latitudeDegrees(), fix.longitudeDegrees(), height)),
        new Vec3(level, level, Math.sqrt(variances.get(2, 2))),
        fix.status());
  }

  Reading later(long nanos) {
    return new Reading(time + nanos, position, claim, status);
  }

  Reading at(double height) {
    return new Reading(time, new Vec3(position.x(), position.y(), height), claim, status);
  }
}
