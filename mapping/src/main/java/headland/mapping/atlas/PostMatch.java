package headland.mapping.atlas;

import headland.core.geometry.Mat3;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * How closely two sets of posts coincide, once one is laid on the other as well as it can be.
 *
 * @param amid the posts that stand among those of the other set, in the set that has fewer such
 * @param pairs those that have a partner nearby, as most do in the next bay too
 * @param exact those that lie within their own uncertainty of it
 */
record PostMatch(PlanarPose fixedFromMoved, int amid, int pairs, int exact) {
  /** Fewer posts than this can prove nothing. */
  static final int MIN_POSTS = 15;

  /** In cells: as far as the raster's pose can be off; and as far as posts stand apart. */
  private static final double REACH = 1.2;

  private static final double AMID = 10;

  /** In cells: the slack in each round of the fit. */
  private static final double[] SLACKS = {0.5, 0.2, 0.1, 0.05, 0, 0};

  /** The squared distance in deviations that 86 of 100 true pairs stay within. */
  private static final double EXACT = 4;

  /** The share of exact pairs in the right bay, and at most in another. */
  private static final double RIGHT_SHARE = 0.88;

  private static final double WRONG_SHARE = 0.45;

  /** Log odds that outweigh the thousands of bays tried. */
  private static final double PROOF = 9;

  /** The fit can make so many pairs exact anywhere. */
  private static final int FITTED_PAIRS = 2;

  /** With fewer partners than this share, the rows or the bays do not even line up. */
  private static final double LINED_UP = 0.25;

  private record Pair(Post fixed, Post moved) {
    Vec3 gap(Pose pose) {
      return fixed.position().minus(pose.apply(moved.position()));
    }

    double variance() {
      return fixed.variance() + moved.variance();
    }
  }

  static PostMatch of(List<Post> fixed, List<Post> moved, PlanarPose start) {
    List<Pair> pairs = new ArrayList<>();
    int amid = pair(fixed, moved, start.inSpace(), pairs);
    PlanarPose found = start;
    for (int round = 0; round < SLACKS.length && pairs.size() > FITTED_PAIRS; round++) {
      found = step(pairs, found.inSpace(), SLACKS[round]).times(found);
    }
    int exact = 0;
    Pose pose = found.inSpace();
    for (Pair pair : pairs) {
      Vec3 gap = pair.gap(pose);
      exact += gap.dot(gap) < EXACT * pair.variance() ? 1 : 0;
    }
    return new PostMatch(found, amid, pairs.size(), exact);
  }

  /** The log odds of the same posts against others that were set out alike. */
  double odds() {
    return (exact - FITTED_PAIRS) * Math.log(RIGHT_SHARE / WRONG_SHARE)
        + (pairs - exact) * Math.log((1 - RIGHT_SHARE) / (1 - WRONG_SHARE));
  }

  Testimony testimony() {
    if (odds() > PROOF) {
      return Testimony.AGREES;
    }
    return odds() < -PROOF || (amid >= MIN_POSTS && pairs < LINED_UP * amid)
        ? Testimony.DIFFERS
        : Testimony.SILENT;
  }

  /** Fills in the pairs, and counts the posts amid others. */
  private static int pair(List<Post> fixed, List<Post> moved, Pose pose, List<Pair> pairs) {
    BitSet fixedAmid = new BitSet();
    int movedAmid = 0;
    for (Post post : moved) {
      Vec3 placed = pose.apply(post.position());
      int nearest = -1;
      double least = AMID * AMID;
      for (int i = 0; i < fixed.size(); i++) {
        double dx = fixed.get(i).x() - placed.x();
        double dy = fixed.get(i).y() - placed.y();
        if (dx * dx + dy * dy < least) {
          least = dx * dx + dy * dy;
          nearest = i;
        }
      }
      if (nearest >= 0) {
        movedAmid++;
        fixedAmid.set(nearest);
      }
      if (least < REACH * REACH) {
        pairs.add(new Pair(fixed.get(nearest), post));
      }
    }
    return Math.min(movedAmid, fixedAmid.cardinality());
  }

  /** One Gauss-Newton step under a Cauchy kernel. */
  private static PlanarPose step(List<Pair> pairs, Pose pose, double slack) {
    Mat3 normal = Mat3.IDENTITY;
    Vec3 pull = Vec3.ZERO;
    for (Pair pair : pairs) {
      Vec3 gap = pair.gap(pose);
      double weight = 1 / (EXACT * (pair.variance() + slack * slack) + gap.dot(gap));
      Vec3 alongX = new Vec3(1, 0, -pair.fixed.y());
      Vec3 alongY = new Vec3(0, 1, pair.fixed.x());
      normal =
          normal.plus(Mat3.outer(alongX, alongX).plus(Mat3.outer(alongY, alongY)).times(weight));
      pull = pull.plus(alongX.times(gap.x()).plus(alongY.times(gap.y())).times(weight));
    }
    Vec3 step = normal.inverse().times(pull);
    return new PlanarPose(step.x(), step.y(), step.z());
  }
}
