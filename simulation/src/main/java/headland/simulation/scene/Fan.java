package headland.simulation.scene;

/**
 * The half plane in which one column's beams lie: its origin, and unit vectors that point out from
 * the spin axis, up along it, and ahead to where the sweep goes next.
 */
final class Fan {
  float originX;
  float originY;
  float originZ;
  float outX;
  float outY;
  float outZ;
  float upX;
  float upY;
  float upZ;
  float aheadX;
  float aheadY;
  float aheadZ;

  /**
   * Places the fan between two poses, each given as a row-major 3 x 4 matrix.
   *
   * @param cos of the azimuth in the sensor's frame, as is {@code sin}; the sweep is clockwise
   */
  void place(double[] from, double[] to, double share, double cos, double sin) {
    originX = (float) entry(from, to, share, 3);
    originY = (float) entry(from, to, share, 7);
    originZ = (float) entry(from, to, share, 11);
    outX = (float) (cos * entry(from, to, share, 0) + sin * entry(from, to, share, 1));
    outY = (float) (cos * entry(from, to, share, 4) + sin * entry(from, to, share, 5));
    outZ = (float) (cos * entry(from, to, share, 8) + sin * entry(from, to, share, 9));
    upX = (float) entry(from, to, share, 2);
    upY = (float) entry(from, to, share, 6);
    upZ = (float) entry(from, to, share, 10);
    aheadX = outY * upZ - outZ * upY;
    aheadY = outZ * upX - outX * upZ;
    aheadZ = outX * upY - outY * upX;
  }

  float out(float x, float y, float z) {
    return (x - originX) * outX + (y - originY) * outY + (z - originZ) * outZ;
  }

  float up(float x, float y, float z) {
    return (x - originX) * upX + (y - originY) * upY + (z - originZ) * upZ;
  }

  float ahead(float x, float y, float z) {
    return (x - originX) * aheadX + (y - originY) * aheadY + (z - originZ) * aheadZ;
  }

  private static double entry(double[] from, double[] to, double share, int index) {
    return from[index] + share * (to[index] - from[index]);
  }
}
