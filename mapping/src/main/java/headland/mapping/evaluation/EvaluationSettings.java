package headland.mapping.evaluation;

import headland.core.InputException;

/**
 * How two trajectories are compared.
 *
 * @param deltaMetres the length of the segments over which the RPE is measured
 */
public record EvaluationSettings(
    Association association, Alignment alignment, double deltaMetres, Segments segments) {
  public static final EvaluationSettings DEFAULT =
      new EvaluationSettings(Association.INTERPOLATE, Alignment.SE3, 10, Segments.ESTIMATE);

  public EvaluationSettings {
    if (!(deltaMetres > 0 && Double.isFinite(deltaMetres))) {
      throw new InputException("--delta must be a length above zero, not " + deltaMetres + ".");
    }
  }

  public EvaluationSettings withAlignment(Alignment other) {
    return new EvaluationSettings(association, other, deltaMetres, segments);
  }
}
