package headland.mapping.atlas;

import static headland.mapping.atlas.Disc.CELLS;
import static headland.mapping.atlas.Raster.SIDE;

/**
 * A place from above, in cells about its centre. Cells that were not seen hold zero.
 *
 * @param relief the ground's slope along x and y, which outlasts the seasons
 * @param cover whether something stands there, low down and higher up
 */
record Plan(Raster relief, Raster cover) {
  /** A cell with this many points counts half. */
  private static final float FEW_POINTS = 2;

  static Plan of(Layers layers, Ground ground) {
    Plan plan = new Plan(ground.relief(), new Raster());
    putShares(layers, Layers.LOW, plan.cover.real);
    putShares(layers, Layers.HIGH, plan.cover.imaginary);
    return plan;
  }

  /** The plan of the same place, turned anticlockwise about its centre. */
  Plan turned(double radians) {
    float cos = (float) Math.cos(radians);
    float sin = (float) Math.sin(radians);
    Plan turned = new Plan(new Raster(), new Raster());
    for (int row = 0; row < SIDE; row++) {
      for (int column = 0; column < SIDE; column++) {
        float x = column - SIDE / 2f;
        float y = row - SIDE / 2f;
        if (x * x + y * y < Disc.RADIUS * Disc.RADIUS) {
          float u = cos * x + sin * y;
          float v = cos * y - sin * x;
          float alongX = Raster.between(relief.real, u, v);
          float alongY = Raster.between(relief.imaginary, u, v);
          turned.relief.real[row][column] = cos * alongX - sin * alongY;
          turned.relief.imaginary[row][column] = sin * alongX + cos * alongY;
          turned.cover.real[row][column] = Raster.between(cover.real, u, v);
          turned.cover.imaginary[row][column] = Raster.between(cover.imaginary, u, v);
        }
      }
    }
    return turned;
  }

  /** Counted against the ground's points, which are as dense where the LiDAR came as near. */
  private static void putShares(Layers layers, int layer, float[][] into) {
    for (int cell = 0; cell < CELLS; cell++) {
      int count = layers.counts[layer][cell];
      into[cell / SIDE][cell % SIDE] =
          count / (count + layers.counts[Layers.GROUND][cell] + FEW_POINTS);
    }
  }
}
