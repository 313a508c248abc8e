package headland.mapping.evaluation;

import headland.core.InputException;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** How each pose of the sparser trajectory finds its partner in the denser. */
public enum Association {
  /** The denser trajectory is interpolated at that time, except across a gap. */
  INTERPOLATE,
  /** The nearest pose within 10 ms is taken as it is, as evo does by default. */
  NEAREST;

  private static final long NEAR = Nanos.PER_SECOND / 100;

  /** One dropped pose is bridged, but not two. */
  private static final double MAX_GAP_PERIODS = 2.5;

  /** Across more than this, a straight line says little about where a robot was. */
  private static final long MAX_GAP = 2 * Nanos.PER_SECOND;

  /** At about equal rates the reference is interpolated, as the smoother of the two. */
  private static final double CLEARLY_DENSER = 1.5;

  /** Enough steps for their median. */
  private static final int PERIOD_SAMPLES = 200;

  PosePairs pair(Trajectory reference, Trajectory estimate) {
    boolean estimateDenser = period(estimate) * CLEARLY_DENSER < period(reference);
    Trajectory dense = estimateDenser ? estimate : reference;
    double maxGap = Math.min(MAX_GAP_PERIODS * period(dense), MAX_GAP);
    List<StampedPose> kept = new ArrayList<>();
    List<StampedPose> partners = new ArrayList<>();
    int found = -1;
    for (StampedPose pose : (estimateDenser ? reference : estimate).poses()) {
      while (found + 1 < dense.size() && dense.time(found + 1) <= pose.time()) {
        found++;
      }
      Optional<Pose> partner = partner(dense, found, pose.time(), maxGap);
      if (partner.isPresent()) {
        kept.add(pose);
        partners.add(new StampedPose(pose.time(), partner.get()));
      }
    }
    if (kept.size() < 2) {
      throw tooFewPairs(reference, estimate);
    }
    return estimateDenser
        ? new PosePairs(new Trajectory(kept), new Trajectory(partners))
        : new PosePairs(new Trajectory(partners), new Trajectory(kept));
  }

  /** {@code found} is the last pose at or before {@code time}, or -1. */
  private Optional<Pose> partner(Trajectory dense, int found, long time, double maxGap) {
    int before = Math.max(found, 0);
    int after = Math.min(found + 1, dense.size() - 1);
    boolean between = dense.time(before) < time && time < dense.time(after);
    if (this == INTERPOLATE && between && dense.time(after) - dense.time(before) <= maxGap) {
      return Optional.of(dense.at(time));
    }
    int nearest = time - dense.time(before) <= dense.time(after) - time ? before : after;
    return Math.abs(dense.time(nearest) - time) <= NEAR
        ? Optional.of(dense.pose(nearest))
        : Optional.empty();
  }

  /** The usual nanoseconds from one pose to the next. */
  static double period(Trajectory trajectory) {
    int stride = 1 + trajectory.size() / PERIOD_SAMPLES;
    double[] steps =
        IntStream.iterate(1, i -> i < trajectory.size(), i -> i + stride)
            .mapToDouble(i -> (double) (trajectory.time(i) - trajectory.time(i - 1)))
            .filter(step -> step > 0)
            .toArray();
    return steps.length == 0 ? Double.POSITIVE_INFINITY : Statistics.of(steps).median();
  }

  private static InputException tooFewPairs(Trajectory reference, Trajectory estimate) {
    String spans = "the reference runs " + span(reference) + " and the estimate " + span(estimate);
    return new InputException(
        reference.span().overlaps(estimate.span())
            ? "Fewer than two poses coincide in time: " + spans + ".\nCheck their clocks and rates."
            : "The trajectories do not overlap in time: "
                + spans
                + ".\nCheck that they are of one run, or shift the estimate with --time-offset.");
  }

  private static String span(Trajectory trajectory) {
    return String.format(
        Locale.ROOT,
        "from %.3f to %.3f s",
        Nanos.toSeconds(trajectory.span().start()),
        Nanos.toSeconds(trajectory.span().end()));
  }
}
