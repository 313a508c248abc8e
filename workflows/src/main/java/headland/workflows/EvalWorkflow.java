package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.time.Nanos;
import headland.formats.trajectory.TrajectoryFile;
import headland.mapping.evaluation.Alignment;
import headland.mapping.evaluation.Diagnosis;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.evaluation.EvaluationSettings;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Scores one trajectory file against another.
 *
 * @param timeOffset nanoseconds added to the estimate's times
 * @param frames null if both files follow the same sensor
 */
public record EvalWorkflow(
    EvalInput reference,
    EvalInput estimate,
    EvaluationSettings settings,
    long timeOffset,
    @Nullable EvalFrames frames) {

  /** How far a time may lie from its line's turn at 10 Hz for the two to be the same scan. */
  private static final long MAX_BEAT_ERROR = Nanos.PER_SECOND / 1000;

  /** With the default settings. */
  public EvalWorkflow(Path reference, Path estimate) {
    this(new EvalInput(reference), new EvalInput(estimate), EvaluationSettings.DEFAULT, 0, null);
  }

  public EvalResult run() {
    Warnings warnings = new Warnings();
    TrajectoryFile referenceFile = reference.load(warnings);
    TrajectoryFile estimateFile = estimate.load(warnings);
    Evaluation evaluation =
        inOneFrame(
            timed(referenceFile, estimateFile, warnings),
            shifted(timed(estimateFile, referenceFile, warnings)));
    if (evaluation.rpe().translation().count() == 0) {
      warnings.add("The path is shorter than one RPE segment. Give a smaller --delta");
    }
    Diagnosis diagnosis = Diagnosis.of(evaluation);
    diagnosis.explain(warnings);
    return new EvalResult(referenceFile, estimateFile, evaluation, diagnosis, warnings.lines());
  }

  private Evaluation inOneFrame(Trajectory truth, Trajectory estimated) {
    if (frames == null) {
      return Evaluation.of(truth, estimated, settings);
    }
    Pose estimateFromReference = frames.estimateFromReference();
    // The rig is in metres, and an estimate that needs a scale is not.
    return settings.alignment() == Alignment.SIM3
        ? Evaluation.of(
            truth.map(pose -> pose.times(estimateFromReference.inverse())), estimated, settings)
        : Evaluation.of(truth, estimated.map(pose -> pose.times(estimateFromReference)), settings);
  }

  private Trajectory shifted(Trajectory trajectory) {
    return new Trajectory(
        trajectory.poses().stream()
            .map(p -> new StampedPose(p.time() + timeOffset, p.pose()))
            .toList());
  }

  /** A file without times is paired line by line with the other, where that is safe. */
  private static Trajectory timed(TrajectoryFile file, TrajectoryFile other, Warnings warnings) {
    Trajectory own = file.trajectory();
    Trajectory partner = other.trajectory();
    if (file.timed()) {
      return own;
    }
    if (own.size() == partner.size()) {
      long[] times = partner.poses().stream().mapToLong(StampedPose::time).toArray();
      return file.withTimes(times, other.path()).trajectory();
    }
    if (!isOnTheBeat(partner)) {
      throw new InputException(
          "%s has no times, and its %d poses cannot be paired with the %d of %s."
                  .formatted(file.path(), own.size(), partner.size(), other.path())
              + "\nGive its times with --reference-times or --estimate-times.");
    }
    warnings.add(
        file.path() + " has no times and is of another length: it was taken as 10 Hz from 0");
    return own;
  }

  private static boolean isOnTheBeat(Trajectory trajectory) {
    long period = TrajectoryFile.UNTIMED_PERIOD;
    return IntStream.range(0, trajectory.size())
        .allMatch(
            i -> Math.floorMod(trajectory.time(i) + MAX_BEAT_ERROR, period) <= 2 * MAX_BEAT_ERROR);
  }
}
