package headland.mapping.gnss;

import headland.core.geometry.Mat3;
import headland.core.geometry.NearestRotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.odometry.Course;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Looks for an error that creeps. One of a centimetre a second hardly changes the shape of a spell,
 * since a turn takes most of it up, and yet would bend a row by a metre. It shows as a velocity
 * against the odometry, once that is turned as the fixes of some minutes around agree.
 */
final class Wander {
  /** A velocity is measured over this many anchors either way, and pooled over this many. */
  private static final int AROUND = 10;

  private static final int POOLED = 50;

  /** The fixes within this long give the odometry's attitude. */
  private static final long ATTITUDE_NANOS = 240 * Nanos.PER_SECOND;

  /** What a sound receiver shows: a share of the way, for the odometry, and its own metres. */
  private static final double SOUND_SHARE = 0.0015;

  private static final double SOUND_METRES = 0.04;

  /** A shorter spell, as on a headland, is allowed more: its ends are next to false fixes. */
  private static final double SHORT_SECONDS = 40;

  /** A velocity beyond that is taken to have gone on for this long. */
  private static final double LASTING_SECONDS = 1000;

  private final Course course;
  private final Trajectory path;

  /** By time, the running sum of each step's outer product, weighted steeply by its precision. */
  private final NavigableMap<Long, Mat3> products =
      new TreeMap<>(Map.of(Long.MIN_VALUE, Mat3.ZERO));

  Wander(Course course, List<Spell> spells) {
    this.course = course;
    path = course.worldFromLidar();
    for (Spell spell : spells.stream().filter(Spell::isSteady).toList()) {
      for (int i = 1; i < spell.anchors().size(); i++) {
        Anchor from = spell.anchors().get(i - 1);
        Anchor to = spell.anchors().get(i);
        Mat3 product =
            Mat3.outer(to.inWorld().minus(from.inWorld()), to.on(path).minus(from.on(path)));
        products.put(
            to.time(),
            products.lastEntry().getValue().plus(product.times(Math.pow(to.sigma().x(), -2))));
      }
    }
  }

  /** A spell's independent anchors, each loosened by the error that may have crept in. */
  List<Anchor> allowedFor(Spell spell) {
    List<Anchor> anchors = spell.independent();
    double[] excess =
        IntStream.range(0, anchors.size()).mapToDouble(i -> excessAt(anchors, i)).toArray();
    double share =
        Math.sqrt(anchors.size() / Math.max(1, spell.span().seconds() / LASTING_SECONDS));
    return IntStream.range(0, anchors.size())
        .mapToObj(i -> {
          double pooled =
              Arrays.stream(excess, Math.max(0, i - POOLED), Math.min(excess.length, i + POOLED))
                  .average()
                  .orElseThrow();
          return anchors
              .get(i)
              .withSigma(
                  anchors
                      .get(i)
                      .sigma()
                      .plus(new Vec3(1, 1, 1).times(pooled * LASTING_SECONDS * share)));
        })
        .toList();
  }

  /** In metres per second. */
  private double excessAt(List<Anchor> anchors, int index) {
    Anchor from =
        anchors.get(Math.max(0, Math.min(index - AROUND, anchors.size() - 1 - 2 * AROUND)));
    Anchor to = anchors.get(Math.min(anchors.size() - 1, Math.max(index + AROUND, 2 * AROUND)));
    long time = anchors.get(index).time();
    Mat3 around = sumUpTo(time + ATTITUDE_NANOS).minus(sumUpTo(time - ATTITUDE_NANOS));
    Vec3 way = to.on(path).minus(from.on(path));
    Vec3 crept =
        to.inWorld()
            .minus(from.inWorld())
            .minus(NearestRotation.to(around.plus(Mat3.outer(Vec3.Z, Vec3.Z))).apply(way));
    // Heights are twice as noisy.
    double metres = new Vec3(crept.x(), crept.y(), crept.z() / 2).norm();
    double turned =
        Math.sqrt(
            course
                .drift()
                .turnVariance(
                    course.scanAt(time - ATTITUDE_NANOS / 2),
                    course.scanAt(time + ATTITUDE_NANOS / 2)));
    double seconds = Nanos.toSeconds(to.time() - from.time());
    return Math.max(
        0,
        (metres - Math.hypot(SOUND_SHARE, turned) * way.norm()) / seconds
            - SOUND_METRES * Math.max(1, SHORT_SECONDS / seconds) / seconds);
  }

  private Mat3 sumUpTo(long time) {
    return Objects.requireNonNull(products.floorEntry(time)).getValue();
  }
}
