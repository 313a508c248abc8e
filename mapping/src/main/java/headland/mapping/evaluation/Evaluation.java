package headland.mapping.evaluation;

import headland.core.geometry.Trajectory;
import headland.core.time.Nanos;

/**
 * The errors of an estimate against a reference.
 *
 * @param pairs the associated poses, with the estimate aligned
 * @param coverage the share of the reference's duration that lies between paired poses
 */
public record Evaluation(
    EvaluationSettings settings,
    PosePairs pairs,
    Similarity referenceFromEstimate,
    double coverage,
    PoseErrors ate,
    PoseErrors rpe) {

  /** A pause in the pairs longer than both of these is a stretch that was not covered. */
  private static final double MAX_PAUSE_PERIODS = 5;

  private static final double MAX_PAUSE = 3.0 * Nanos.PER_SECOND;

  /** Compares with the default settings: the ATE is {@code of(a, b).ate().translation().rmse()}. */
  public static Evaluation of(Trajectory reference, Trajectory estimate) {
    return of(reference, estimate, EvaluationSettings.DEFAULT);
  }

  public static Evaluation of(
      Trajectory reference, Trajectory estimate, EvaluationSettings settings) {
    PosePairs associated = settings.association().pair(reference, estimate);
    Similarity referenceFromEstimate = settings.alignment().fit(associated);
    PosePairs pairs = associated.withEstimateMovedBy(referenceFromEstimate);
    return new Evaluation(
        settings,
        pairs,
        referenceFromEstimate,
        coverage(reference, pairs.reference()),
        PoseErrors.absolute(pairs),
        PoseErrors.relative(pairs, settings.segments().marks(pairs, settings.deltaMetres())));
  }

  /** The RPE's RMSE in translation, as a percentage of the segments' nominal length. */
  public double rpePercent() {
    return 100 * rpe.translation().rmse() / settings.deltaMetres();
  }

  private static double coverage(Trajectory reference, Trajectory paired) {
    double maxPause = Math.max(MAX_PAUSE, MAX_PAUSE_PERIODS * Association.period(paired));
    long missed = 0;
    for (int i = 1; i < paired.size(); i++) {
      long pause = paired.time(i) - paired.time(i - 1);
      // A pause that the reference makes as well is no fault of the estimate.
      if (pause > maxPause
          && reference.indexAtOrBefore(paired.time(i))
              > reference.indexAtOrBefore(paired.time(i - 1)) + 1) {
        missed += pause;
      }
    }
    return Math.min(
        1, (paired.span().seconds() - Nanos.toSeconds(missed)) / reference.span().seconds());
  }
}
