package headland.mapping.atlas;

import static headland.mapping.atlas.Raster.SIDE;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/**
 * The whitened spectra of a plan. Rows and bays repeat, so they fill few frequencies, however
 * strongly. With all frequencies about as loud, what decides a match is what does not repeat.
 *
 * @param bearings the strength of straight structure at each degree of a half turn
 */
record Print(Raster relief, Raster cover, float[] bearings) {
  private static final int DEGREES = 180;

  /** Where little ground was seen it is mostly noise: a relief of this power is half as loud. */
  private static final float SCANT_RELIEF = 3;

  /** Frequencies below this share of the mean are mostly noise too, and are not raised. */
  private static final float FLOOR = 0.7f;

  /** The loudness of the cover beside the relief's. It changes more with the season. */
  private static final float COVER = 0.5f;

  /** In cycles across the raster: finer detail is mostly noise, and fades. */
  private static final float BAND = 30;

  /** The cycles that show bearings: fewer are too coarse in angle, and more feel the cells. */
  private static final float LEAST_CYCLES = 10;

  private static final float MOST_CYCLES = 56;

  private static final int MAX_TURNS = 3;

  /** A turn is tried if it stands out from the mean by this share of the best one's margin. */
  private static final double TURN_SHARE = 0.4;

  private static final float[][] ANGLES = new float[SIDE][SIDE];
  private static final float[][] CYCLES = new float[SIDE][SIDE];

  static {
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        double x = Raster.frequency(row);
        double y = Raster.frequency(column);
        ANGLES[row][column] = (float) Math.toDegrees(Math.atan2(y, x)) + DEGREES;
        CYCLES[row][column] = (float) Math.hypot(x, y);
      }
    }
  }

  static Print of(Plan plan, double radians) {
    Plan turned = plan.turned(radians);
    float ground = turned.relief().power();
    turned.relief().toSpectrum();
    turned.cover().toSpectrum();
    float[] bearings = bearingsOf(turned.cover());
    whiten(turned.relief(), ground / (ground + SCANT_RELIEF));
    whiten(turned.cover(), COVER);
    return new Print(turned.relief(), turned.cover(), bearings);
  }

  /** The turns, in whole degrees under 180, that best lay {@code moved} on this, best first. */
  int[] turnsOf(Print moved) {
    double[] scores = new double[DEGREES];
    for (int turn = 0; turn < DEGREES; turn++) {
      for (int i = 0; i < DEGREES; i++) {
        scores[turn] += bearings[(i + turn) % DEGREES] * moved.bearings[i];
      }
    }
    DoubleSummaryStatistics all = Arrays.stream(scores).summaryStatistics();
    double least = all.getAverage() + TURN_SHARE * (all.getMax() - all.getAverage());
    return IntStream.range(0, DEGREES)
        .filter(i -> scores[i] >= least)
        .filter(i ->
            scores[i] >= Math.max(scores[(i + 1) % DEGREES], scores[(i + DEGREES - 1) % DEGREES]))
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -scores[i]))
        .limit(MAX_TURNS)
        .mapToInt(i -> i)
        .toArray();
  }

  private static float[] bearingsOf(Raster spectrum) {
    float[] sums = new float[DEGREES];
    float[] weights = new float[DEGREES];
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        float cycles = CYCLES[row][column];
        if (cycles > LEAST_CYCLES && cycles < MOST_CYCLES) {
          float strength = (float) Math.sqrt(spectrum.power(row, column)) * cycles;
          int degree = (int) ANGLES[row][column];
          float share = ANGLES[row][column] - degree;
          sums[degree % DEGREES] += (1 - share) * strength;
          weights[degree % DEGREES] += 1 - share;
          sums[(degree + 1) % DEGREES] += share * strength;
          weights[(degree + 1) % DEGREES] += share;
        }
      }
    }
    for (int i = 0; i < DEGREES; i++) {
      sums[i] /= weights[i];
    }
    return sums;
  }

  /** Leaves this total power. */
  private static void whiten(Raster spectrum, float loudness) {
    float mean = Float.MIN_NORMAL;
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        mean += (float) Math.sqrt(spectrum.power(row, column)) / (SIDE * SIDE);
      }
    }

    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        float share = CYCLES[row][column] / BAND;
        float gain =
            1
                / ((float) Math.sqrt(spectrum.power(row, column)) + FLOOR * mean)
                / (1 + share * share * share * share);
        spectrum.real[row][column] *= gain;
        spectrum.imaginary[row][column] *= gain;
      }
    }
    float gain = (float) Math.sqrt(loudness / (spectrum.power() + Float.MIN_NORMAL));
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        spectrum.real[row][column] *= gain;
        spectrum.imaginary[row][column] *= gain;
      }
    }
  }
}
