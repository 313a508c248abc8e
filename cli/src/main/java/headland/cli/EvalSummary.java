package headland.cli;

import static headland.workflows.EvalResult.word;

import headland.formats.trajectory.TrajectoryFile;
import headland.mapping.evaluation.Alignment;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.evaluation.EvaluationSettings;
import headland.mapping.evaluation.Statistics;
import headland.workflows.EvalResult;
import java.util.Locale;

/** What {@code eval} prints: how the figures were obtained, then the figures. */
final class EvalSummary {
  private final StringBuilder text = new StringBuilder();

  private EvalSummary() {}

  static String text(EvalResult result) {
    EvalSummary summary = new EvalSummary();
    summary.file("Reference", result.reference());
    summary.file("Estimate", result.estimate());
    summary.method(result.evaluation());
    summary.table(result.evaluation());
    return summary.text.toString();
  }

  private void file(String role, TrajectoryFile file) {
    add("%-11s%s: %d poses (%s)\n", role, file.path(), file.trajectory().size(), file.format());
  }

  private void method(Evaluation evaluation) {
    EvaluationSettings settings = evaluation.settings();
    add(
        "Pairs      %d (%s), covering %.1f%% of the reference's time\n",
        evaluation.pairs().size(), word(settings.association()), 100 * evaluation.coverage());
    add("Alignment  %s", word(settings.alignment()));
    if (settings.alignment() == Alignment.SIM3) {
      add(", scale %.6f", evaluation.referenceFromEstimate().scale());
    }
    int segments = evaluation.rpe().translation().count();
    if (segments > 0) {
      add(
          "\nRPE        %d segments of %s m along the %s: %.3f%%",
          segments, settings.deltaMetres(), word(settings.segments()), evaluation.rpePercent());
    }
  }

  private void table(Evaluation evaluation) {
    add("\n\n%9s", "");
    evaluation.ate().translation().figures().keySet().forEach(name -> add(" %11s", name));
    row("ATE (m)", evaluation.ate().translation());
    row("ATE (deg)", evaluation.ate().rotationDegrees());
    row("RPE (m)", evaluation.rpe().translation());
    row("RPE (deg)", evaluation.rpe().rotationDegrees());
  }

  private void row(String name, Statistics errors) {
    if (errors.count() > 0) {
      add("\n%-9s", name);
      errors.figures().values().forEach(figure -> add(" %11.6f", figure));
    }
  }

  private void add(String format, Object... values) {
    text.append(String.format(Locale.ROOT, format, values));
  }
}
