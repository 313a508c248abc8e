package headland.mapping.recognition;

import headland.mapping.evaluation.Statistics;

/**
 * What there is to recognise, as in HortiMulti's Table 6.
 *
 * @param frames the keyframes of the queries' recording
 * @param rows how many rows it passes through
 * @param queries the keyframes after the warm-up
 * @param distances to the nearest true match by the main criterion, of the queries that have one
 */
public record Revisits(int frames, int rows, int queries, Statistics distances) {
  public int loops() {
    return distances.count();
  }

  public double loopRatio() {
    return (double) loops() / frames;
  }
}
