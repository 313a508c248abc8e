package headland.mapping.gnss;

import headland.core.Median;
import headland.core.geometry.Pose;
import headland.core.geometry.RigidFit;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Cuts fixes into spells where they pause, change their kind or jump against the odometry. Each
 * spell is trusted as far as its shape follows the odometry's, whatever the receiver claims.
 */
final class SpellCutter {
  /** A pause is this many usual intervals, and this many seconds. */
  private static final double PAUSE = 3;

  /** A jump is this many times the usual step of the error nearby, and this much more. */
  private static final double JUMP_STEPS = 6;

  private static final double JUMP_METRES = 0.05;
  private static final int STEPS_AROUND = 15;

  /** The fixes of this long make one anchor; or of longer, so that a halt outweighs nothing. */
  private static final double BIN_SECONDS = 2;

  private static final double HALT_SECONDS = 60;
  private static final double HALT_METRES = 0.2;

  /** A shape is judged over this many anchors either way, and cannot be with fewer in all. */
  private static final int AROUND = 10;

  private static final int MIN_ANCHORS = 3;

  /** Most of a slow error is a shift, which leaves the shape alone. */
  private static final double MISFIT_SIGMAS = 3;

  /** No receiver is believed beyond this. */
  private static final Vec3 LEAST_SIGMA = new Vec3(0.02, 0.02, 0.04);

  /** A misfit this many times that of the spell's better quarter is an error that changes. */
  private static final double UNSTEADY = 4;

  private final Trajectory path;
  private final Vec3 antenna;
  private final double misfitSigmas;

  /** A receiver that {@code isTrusted} keeps the deviations that it claims. */
  SpellCutter(Trajectory worldFromLidar, Vec3 antenna, boolean isTrusted) {
    misfitSigmas = isTrusted ? 0 : MISFIT_SIGMAS;
    path = worldFromLidar;
    this.antenna = antenna;
  }

  /** Fixes that only come in bursts are tested across their pauses. */
  List<Spell> cut(List<Reading> readings) {
    List<Hop> steps =
        IntStream.range(1, readings.size())
            .mapToObj(i -> new Hop(readings.get(i - 1), readings.get(i)))
            .toList();
    double[] errors = errorsOf(steps);
    double pause =
        PAUSE * Math.max(1, Median.of(steps.stream().mapToDouble(SpellCutter::seconds)).orElse(0));
    List<Spell> spells =
        cut(
            readings,
            i -> isJump(errors, i) || changesKind(steps, i) || seconds(steps.get(i)) > pause);
    return spells.stream().anyMatch(Spell::isSteady)
        ? spells
        : cut(readings, i -> seconds(steps.get(i)) <= pause && isJump(errors, i));
  }

  private List<Spell> cut(List<Reading> readings, IntPredicate endsSpell) {
    List<Spell> spells = new ArrayList<>();
    for (int first = 0, last = 0; last < readings.size(); last++) {
      if (last == readings.size() - 1 || endsSpell.test(last)) {
        spells.addAll(judge(binsOf(readings.subList(first, last + 1))));
        first = last + 1;
      }
    }
    return spells;
  }

  /**
   * How far each step differs from the odometry's, whose heading is taken from the steps around.
   */
  private double[] errorsOf(List<Hop> steps) {
    List<Vec3> ways = steps.stream().map(step -> step.byOdometry(path, antenna, 0)).toList();
    double[] errors = new double[steps.size()];
    for (int i = 0; i < errors.length; i++) {
      Heading heading = new Heading();
      for (int j = Math.max(0, i - STEPS_AROUND);
          j < Math.min(errors.length, i + STEPS_AROUND);
          j++) {
        heading.addRobustly(ways.get(j), steps.get(j).byGnss());
      }
      errors[i] = heading.turn().apply(ways.get(i)).distanceTo(steps.get(i).byGnss());
    }
    return errors;
  }

  private static boolean isJump(double[] errors, int i) {
    DoubleStream around =
        Arrays.stream(
            errors, Math.max(0, i - STEPS_AROUND), Math.min(errors.length, i + STEPS_AROUND));
    return errors[i] > JUMP_METRES
        && errors[i] > JUMP_STEPS * Median.of(around).orElseThrow() + JUMP_METRES;
  }

  /** For good: a status that flickers says nothing. */
  private static boolean changesKind(List<Hop> steps, int i) {
    Predicate<Hop> changes = step -> step.from().status() != step.to().status();
    return changes.test(steps.get(i))
        && steps
                .subList(
                    Math.max(0, i - STEPS_AROUND / 2), Math.min(steps.size(), i + STEPS_AROUND / 2))
                .stream()
                .filter(changes)
                .count()
            == 1;
  }

  private static double seconds(Hop step) {
    return Nanos.toSeconds(step.to().time() - step.from().time());
  }

  private List<List<Reading>> binsOf(List<Reading> readings) {
    List<List<Reading>> bins = new ArrayList<>();
    for (int first = 0, end = 1; end <= readings.size(); end++) {
      if (end == readings.size() || fillsBin(new Hop(readings.get(first), readings.get(end)))) {
        bins.add(readings.subList(first, end));
        first = end;
      }
    }
    return bins;
  }

  private boolean fillsBin(Hop hop) {
    return seconds(hop) >= BIN_SECONDS
        && (seconds(hop) >= HALT_SECONDS || hop.byOdometry(path, antenna, 0).norm() > HALT_METRES);
  }

  /** Splits further, where the error starts or stops changing. */
  private List<Spell> judge(List<List<Reading>> bins) {
    List<Anchor> claimed = bins.stream().map(this::anchorOf).toList();
    List<Vec3> byOdometry = claimed.stream().map(anchor -> anchor.on(path)).toList();
    List<Anchor> anchors =
        IntStream.range(0, bins.size()).mapToObj(i -> tested(claimed, byOdometry, i)).toList();
    double limit =
        UNSTEADY
            * anchors.stream()
                .mapToDouble(anchor -> anchor.sigma().x())
                .sorted()
                .toArray()[anchors.size() / 4];
    List<Spell> spells = new ArrayList<>();
    for (int first = 0, end = 1; end <= bins.size(); end++) {
      boolean isSteady = anchors.get(first).sigma().x() < limit;
      if (end == bins.size() || isSteady != (anchors.get(end).sigma().x() < limit)) {
        TimeSpan span =
            new TimeSpan(bins.get(first).getFirst().time(), bins.get(end - 1).getLast().time());
        int fixes = bins.subList(first, end).stream().mapToInt(List::size).sum();
        spells.add(
            new Spell(
                span, fixes, anchors.subList(first, end), isSteady && end - first >= MIN_ANCHORS));
        first = end;
      }
    }
    return spells;
  }

  private Anchor anchorOf(List<Reading> bin) {
    Reading middle = bin.get(bin.size() / 2);
    Vec3 byOdometry =
        RigidFit.mean(bin.stream().map(reading -> path.at(reading.time()).apply(antenna)).toList());
    return new Anchor(
        middle.time(),
        path.at(middle.time()).inverse().apply(byOdometry),
        RigidFit.mean(bin.stream().map(Reading::position).toList()),
        Collections.max(bin, Comparator.comparingDouble(reading -> reading.claim().x())).claim());
  }

  private Anchor tested(List<Anchor> claimed, List<Vec3> byOdometry, int index) {
    int first = Math.max(0, Math.min(index - AROUND, claimed.size() - 2 * AROUND - 1));
    int end = Math.min(claimed.size(), first + 2 * AROUND + 1);
    List<Vec3> from = byOdometry.subList(first, end);
    List<Vec3> to = claimed.subList(first, end).stream().map(Anchor::inWorld).toList();
    Pose fit = RigidFit.of(from, to, 1);
    double level = 0;
    double vertical = 0;
    for (int i = 0; i < from.size(); i++) {
      Vec3 misfit = fit.apply(from.get(i)).minus(to.get(i));
      level += misfit.x() * misfit.x() + misfit.y() * misfit.y();
      vertical += misfit.z() * misfit.z();
    }
    // The fit has used up about two of the anchors.
    double scale = misfitSigmas / Math.sqrt(Math.max(1, from.size() - 2));
    Anchor anchor = claimed.get(index);
    double across =
        Math.max(Math.max(LEAST_SIGMA.x(), anchor.sigma().x()), scale * Math.sqrt(level / 2));
    double up =
        Math.max(Math.max(LEAST_SIGMA.z(), anchor.sigma().z()), scale * Math.sqrt(vertical));
    return anchor.withSigma(new Vec3(across, across, Math.max(across, up)));
  }
}
