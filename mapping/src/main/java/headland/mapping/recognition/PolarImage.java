package headland.mapping.recognition;

import headland.core.cloud.Cloud;
import headland.core.places.SceneScale;

/** Scan Context's descriptor: the greatest height in each ring and sector about the LiDAR. */
final class PolarImage {
  private static final int RINGS = 20;
  private static final int SECTORS = 60;

  /** The height given to the scene's floor, so that bare ground differs from an empty bin. */
  private static final double FLOOR_METRES = 1;

  /** Each sector's heights, scaled to length one. */
  private final float[][] columns = new float[SECTORS][RINGS];

  private final boolean[] isFilled = new boolean[SECTORS];
  private final float[] ringKey = new float[RINGS];

  /** From a levelled scan. */
  PolarImage(Cloud scan, SceneScale scale) {
    for (int i = 0; i < scan.size(); i++) {
      double x = scan.x()[i];
      double y = scan.y()[i];
      int ring = (int) (Math.sqrt(x * x + y * y) / scale.radiusMetres() * RINGS);
      if (ring < RINGS) {
        float[] column = columns[(int) ((Math.atan2(y, x) / Math.TAU + 1) * SECTORS) % SECTORS];
        double height = scan.z()[i] - scale.floorMetres() + FLOOR_METRES;
        column[ring] = Math.max(column[ring], (float) height);
      }
    }
    for (int sector = 0; sector < SECTORS; sector++) {
      float[] column = columns[sector];
      float length = (float) Math.sqrt(dot(column, column));
      isFilled[sector] = length > 0;
      for (int ring = 0; isFilled[sector] && ring < RINGS; ring++) {
        ringKey[ring] += column[ring] / SECTORS;
        column[ring] /= length;
      }
    }
  }

  /** The mean height in each ring, which no turn of the robot changes. */
  float[] ringKey() {
    return ringKey;
  }

  /** The mean cosine distance of the sectors that both fill, at the turn where that is least. */
  double distanceTo(PolarImage other) {
    double best = 0;
    for (int shift = 0; shift < SECTORS; shift++) {
      float sum = 0;
      int shared = 0;
      for (int sector = 0; sector < SECTORS; sector++) {
        int turned = (sector + shift) % SECTORS;
        if (isFilled[sector] && other.isFilled[turned]) {
          sum += dot(columns[sector], other.columns[turned]);
          shared++;
        }
      }
      best = Math.max(best, sum / Math.max(1, shared));
    }
    return 1 - best;
  }

  private static float dot(float[] one, float[] other) {
    float sum = 0;
    for (int ring = 0; ring < RINGS; ring++) {
      sum += one[ring] * other[ring];
    }
    return sum;
  }
}
