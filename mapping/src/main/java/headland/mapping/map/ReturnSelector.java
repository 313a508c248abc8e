package headland.mapping.map;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import org.jspecify.annotations.Nullable;

/**
 * Chooses and weighs the returns that go into the map. Beam width and errors of attitude both grow
 * with range, so a far return counts for less and fewer are taken. Returns are taken by distance
 * travelled and not by time, so that a halt neither outweighs nor blurs its surroundings.
 */
final class ReturnSelector {
  /** Up to this range, an error of half a degree stays within a voxel. */
  private static final float NEAR_RANGE = 120;

  /** Taken even at rest, so that a recording without motion has a map. */
  private static final int OPENING_SCANS = 20;

  private final double voxelMetres;
  private @Nullable Pose lastTaken;
  private int scansTaken;

  ReturnSelector(double voxelMetres) {
    this.voxelMetres = voxelMetres;
  }

  /** Whether there were enough scans for a return that no other confirms to be suspect. */
  boolean expectsConfirmation() {
    return scansTaken >= OPENING_SCANS;
  }

  /** Fills {@code chosen} with some or none of a scan's points, in voxels in the body's frame. */
  void select(Pose worldFromBody, Cloud scan, WeightedPoints chosen) {
    chosen.size = 0;
    double moved = lastTaken == null ? 0 : viewShift(lastTaken.inverse().times(worldFromBody));
    if (moved >= 1 || scansTaken < OPENING_SCANS) {
      lastTaken = worldFromBody;
      scansTaken++;
      thin(scan, (float) Math.max(moved, 1), chosen);
    }
  }

  /** How far a motion shifts the near scene, in voxels. */
  private double viewShift(Pose motion) {
    return motion.translation().norm() / voxelMetres + motion.rotation().angle() * NEAR_RANGE;
  }

  /** Takes each point with a chance of its weight times {@code moved}, by a running sum. */
  private void thin(Cloud scan, float moved, WeightedPoints chosen) {
    chosen.reserve(scan.size());
    float scale = (float) (1 / voxelMetres);
    float credit = 0;
    for (int i = 0; i < scan.size(); i++) {
      float x = scan.x()[i] * scale;
      float y = scan.y()[i] * scale;
      float z = scan.z()[i] * scale;
      float weight = Math.min(1, NEAR_RANGE * NEAR_RANGE / (x * x + y * y + z * z));
      credit += Math.min(1, weight * moved);
      if (credit >= 1) {
        credit--;
        chosen.add(x, y, z, scan.intensity()[i], weight);
      }
    }
  }
}
