package headland.simulation.scene;

import headland.simulation.Noise;

/**
 * How the wind has moved things at one instant, as shares of their greatest movement. Gusts travel
 * along the rows, each plant swings at its own rate, and each leaf flutters at its own.
 */
final class Wind {
  private static final int PLANTS = 512;
  private static final float PLANTS_PER_METRE = 2;

  /** Sets neighbouring rows a little apart in the same gust. */
  private static final int PLANTS_PER_ROW = 3;

  private static final double GUST_METRES = 18;
  private static final double GUST_SECONDS = 5;

  private final Noise gusts;
  private final Noise swings;
  private final float[] along = new float[PLANTS];
  private final float[] across = new float[PLANTS];
  private final float[] strength = new float[PLANTS];
  private final float[] flutter = new float[Leaves.SHAPES];

  Wind(Noise noise) {
    gusts = noise.fork("gusts");
    swings = noise.fork("swings");
  }

  void blowAt(double seconds) {
    for (int plant = 0; plant < PLANTS; plant++) {
      double front = plant / PLANTS_PER_METRE / GUST_METRES - seconds / GUST_SECONDS;
      double gust = 0.55 + 0.45 * gusts.smooth(front, seconds / (4 * GUST_SECONDS));
      strength[plant] = (float) (gust * gust);
      along[plant] = (float) (strength[plant] * (0.5 + 0.5 * swing(2L * plant, 1, seconds)));
      across[plant] = (float) (strength[plant] * swing(2L * plant + 1, 1, seconds));
    }
    for (int shape = 0; shape < flutter.length; shape++) {
      flutter[shape] = (float) swing(~shape, 3, seconds);
    }
  }

  /** The index, for the other methods, of the plant at {@code x} in a row. */
  static int plant(float x, int row) {
    return ((int) (x * PLANTS_PER_METRE) + PLANTS_PER_ROW * row) & (PLANTS - 1);
  }

  float along(int plant) {
    return along[plant];
  }

  float across(int plant) {
    return across[plant];
  }

  float flutter(int plant, int shape) {
    return strength[plant] * flutter[shape];
  }

  private double swing(long index, double hertz, double seconds) {
    double rate = hertz * swings.between(2 * index, 0.6, 1.4);
    return Math.sin(Math.TAU * (rate * seconds + swings.uniform(2 * index + 1)));
  }
}
