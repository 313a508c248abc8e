package headland.mapping.atlas;

import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import java.util.Locale;

/** One place where some views may have been taken, with what speaks for it. */
public final class Candidate {
  /** A print that is this many times as alike is ahead by one. */
  private static final double LIKENESS_STEP = 1.5;

  /** Posts are seldom right by chance. The ground is in the likeness already, and may be. */
  private static final double SAME_POSTS = 3.5;

  private static final double OTHER_POSTS = -1;

  /** A like ground is ahead of an unlike one by about 0.3 in correlation. */
  private static final float RELIEF_WEIGHT = 4;

  /** Where no detail speaks: chance gives a likeness of about half this. */
  private static final double PLAIN_LIKENESS = 0.3;

  private final Span span;
  private final Patch fixed;
  private final Patch query;
  private final PlanarPose cells;
  private final double likeness;
  private final Testimony posts;
  private final Testimony relief;
  private final double ground;

  Candidate(Correlator.Peak peak, Patch fixed, Patch query) {
    this.fixed = fixed;
    this.query = query;
    span = peak.span();
    likeness = peak.likeness();
    PostMatch match = PostMatch.of(fixed.posts(), query.posts(), peak.cells());
    posts = match.testimony();
    cells = posts == Testimony.AGREES ? match.fixedFromMoved() : peak.cells();
    ReliefMatch slopes = ReliefMatch.of(fixed.plan().relief(), query.plan().relief(), cells);
    relief = slopes.testimony();
    ground = slopes.earned();
  }

  public Span span() {
    return span;
  }

  /** Takes the views' world to the atlas's, to about a cell. */
  public Pose atlasFromViews() {
    return fixed.from(query, cells);
  }

  /** The same without regard to height and tilt, which is quicker. */
  public Pose fromAbove() {
    return fixed.flatFrom(query, cells);
  }

  /** Only differences count: a lead of one is clear. */
  public double score() {
    double byPosts =
        posts == Testimony.AGREES ? SAME_POSTS : posts == Testimony.DIFFERS ? OTHER_POSTS : 0;
    return Math.log(likeness) / Math.log(LIKENESS_STEP) + byPosts + RELIEF_WEIGHT * ground;
  }

  /** Whether it could be right, whatever its rivals. */
  public boolean isCredible() {
    return isConfirmed() || (!isContradicted() && likeness > PLAIN_LIKENESS);
  }

  /** Whether the posts or the ground agree in detail. */
  public boolean isConfirmed() {
    return posts == Testimony.AGREES || hasSameGround();
  }

  boolean hasSameGround() {
    return relief == Testimony.AGREES;
  }

  /** Whether the posts or the ground differ in detail. */
  public boolean isContradicted() {
    return posts == Testimony.DIFFERS || relief == Testimony.DIFFERS;
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%s: likeness %.2f, posts %s, relief %s", span, likeness, posts, relief);
  }
}
