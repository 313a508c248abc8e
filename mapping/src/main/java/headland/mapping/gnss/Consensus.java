package headland.mapping.gnss;

import headland.core.geometry.Mat3;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.mapping.odometry.Course;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Chooses the spells that are right. A false fix keeps a good shape and is simply elsewhere, so it
 * shows only in this: true spells agree with each other through the odometry, and false ones agree
 * with nothing. They may be the minority. A beam search weighs the choices in order of time.
 */
final class Consensus {
  private static final int BEAM = 24;

  /**
   * A wrong spell is off by about this much, or by three of its own deviations; in height twice.
   */
  private static final double WRONG_METRES = 1;

  /** The degrees of freedom of Student's distributions for a right spell and for a wrong one. */
  private static final double RIGHT_FREEDOM = 8;

  private static final double WRONG_FREEDOM = 2;

  /** Before any test, a spell that is longer or steadier is a little likelier to be right. */
  private static final double DURATION_WEIGHT = 0.3;

  private static final double STEADINESS_WEIGHT = 0.7;
  private static final double USUAL_SECONDS = 20;

  /** A choice whose log odds are behind by less than this may be the right one. */
  private static final double RIVAL_MARGIN = 2;

  /** Of one spell's deviation against another's. */
  private static final double MUCH_BETTER = 4;

  private final Course course;
  private final Rotation heading;
  private final List<Spell> spells;
  private final double leastSigma;

  /**
   * The spells chosen.
   *
   * @param rivalMetres how far away another choice, about as likely, would put the robot
   */
  record Choice(List<Spell> spells, double rivalMetres) {}

  private record Chain(List<Spell> spells, Belief belief, double odds) {}

  /** Takes at least one steady spell. */
  Consensus(Course course, Rotation heading, List<Spell> spells) {
    this.course = course;
    this.heading = heading;
    this.spells = spells;
    leastSigma = spells.stream().mapToDouble(Spell::sigma).min().orElseThrow();
  }

  Choice choose() {
    List<Chain> chains = new ArrayList<>();
    for (Spell spell : spells) {
      List<Chain> next = new ArrayList<>(chains);
      chains.forEach(chain -> next.add(extended(chain, spell)));
      next.sort(Comparator.comparingDouble(chain -> -chain.odds));
      chains = new ArrayList<>(next.subList(0, Math.min(BEAM, next.size())));
      // A chain that starts here gets one more spell in which to prove itself.
      Belief fresh = Belief.before(spell.anchors().getFirst(), course, heading);
      chains.add(new Chain(List.of(spell), through(fresh, spell), prior(spell)));
    }
    Chain best = Collections.max(chains, Comparator.comparingDouble(Chain::odds));
    double rival =
        chains.stream()
            .filter(chain ->
                chain.odds > best.odds - RIVAL_MARGIN
                    && Collections.disjoint(chain.spells, best.spells))
            .mapToDouble(chain ->
                best.belief
                    .worldFromOdometry()
                    .apply(chain.belief.pivot())
                    .distanceTo(chain.belief.worldFromOdometry().apply(chain.belief.pivot())))
            .max()
            .orElse(0);
    return new Choice(
        best.spells.stream().filter(spell -> !isNeedless(spell, best.spells)).toList(), rival);
  }

  /** Whether the odometry, from a better spell, knows more of where this one was than it does. */
  private boolean isNeedless(Spell spell, List<Spell> chosen) {
    int first = course.scanAt(spell.span().start());
    int last = course.scanAt(spell.span().end());
    List<Spell> better =
        chosen.stream().filter(other -> other.sigma() < spell.sigma() / MUCH_BETTER).toList();
    // One alone may not hold the heading.
    return better.size() > 1
        && better.stream()
            .mapToDouble(other ->
                other.span().end() < spell.span().start()
                    ? course.drift().bound(course.scanAt(other.span().end()), last)
                    : course.drift().bound(first, course.scanAt(other.span().start())))
            .anyMatch(bound -> bound < 2 * spell.sigma());
  }

  private Chain extended(Chain chain, Spell spell) {
    Anchor first = spell.anchors().getFirst();
    Belief belief = chain.belief.at(first, course);
    double wrong = Math.pow(Math.max(WRONG_METRES, 3 * first.sigma().x()), 2);
    Mat3 spread = belief.spread(first);
    Mat3 ifWrong = spread.plus(Mat3.diagonal(new Vec3(wrong, wrong, 4 * wrong)));
    Vec3 surprise = belief.surprise(first);
    double odds =
        logDensity(surprise, spread, RIGHT_FREEDOM) - logDensity(surprise, ifWrong, WRONG_FREEDOM);
    List<Spell> longer = new ArrayList<>(chain.spells);
    longer.add(spell);
    return new Chain(longer, through(chain.belief, spell), chain.odds + odds + prior(spell));
  }

  private Belief through(Belief before, Spell spell) {
    Belief belief = before;
    for (Anchor anchor : spell.independent()) {
      belief = belief.at(anchor, course).with(anchor);
    }
    return belief;
  }

  private double prior(Spell spell) {
    return DURATION_WEIGHT * Math.log(spell.span().seconds() / USUAL_SECONDS)
        - STEADINESS_WEIGHT * Math.log(spell.sigma() / leastSigma);
  }

  /** But for a constant, which hardly depends on the degrees of freedom. */
  private static double logDensity(Vec3 error, Mat3 spread, double freedom) {
    double squared = error.dot(spread.inverse().times(error));
    return -Math.log(spread.determinant()) / 2 - (freedom + 3) / 2 * Math.log1p(squared / freedom);
  }
}
