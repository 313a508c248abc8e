package headland.report.map;

import headland.core.geometry.Vec3;
import java.util.Arrays;
import java.util.List;

/**
 * The layers of a plan view that are coloured, from the ground up.
 *
 * @param roofed whether the path runs under cover, in which case all above the top is cut away
 */
record Storey(int ground, int top, boolean roofed) {
  /** Anything lower over the path is the robot, its operator or a plant. */
  private static final double LOWEST_ROOF_METRES = 2;

  /** Film returns only some rays, and part of the path lies outside. */
  private static final double ROOFED_SHARE = 0.4;

  /** Of the roof's height: above the crop, and under the shoulders of an arch. */
  private static final double CUT_SHARE = 0.5;

  /** Without a roof, the darkest colour is for trees and buildings: 7.5 m at layers of 0.3 m. */
  private static final int OPEN_LAYERS = 25;

  /** A sample of the pixels is enough to find the ground. */
  private static final int PIXEL_STEP = 7;

  static Storey of(PlanView plan, List<Vec3> path) {
    int ground = commonestFloor(plan.layers());
    int lowestRoof = ground + (int) Math.ceil(LOWEST_ROOF_METRES / plan.layerMetres());
    int[] ceilings = new int[path.size()];
    for (int i = 0; i < ceilings.length; i++) {
      ceilings[i] = Long.numberOfTrailingZeros(plan.layersAround(path.get(i)) & -1L << lowestRoof);
    }
    int[] covered = Arrays.stream(ceilings).filter(layer -> layer < Long.SIZE).sorted().toArray();
    if (covered.length < ROOFED_SHARE * ceilings.length) {
      return new Storey(ground, ground + OPEN_LAYERS, false);
    }
    int roof = covered[covered.length / 2];
    return new Storey(ground, ground + (int) (CUT_SHARE * (roof - ground)), true);
  }

  /** A bit for each layer that is not cut away. */
  long shownLayers() {
    return roofed ? -1L >>> (Long.SIZE - 1 - top) : -1L;
  }

  /** How far up a layer is: 0 at the ground, 1 at the top. */
  double share(int layer) {
    return (double) (layer - ground) / (top - ground);
  }

  /** The layer, at or just above the path's, that is most often a pixel's lowest. */
  private static int commonestFloor(long[] layers) {
    int[] counts = new int[Long.SIZE + 1];
    for (int pixel = 0; pixel < layers.length; pixel += PIXEL_STEP) {
      counts[Long.numberOfTrailingZeros(layers[pixel])]++;
    }
    int commonest = PlanView.PATH_LAYER;
    // Layer 0 also holds everything below it.
    for (int layer = 1; layer <= PlanView.PATH_LAYER + 1; layer++) {
      commonest = counts[layer] > counts[commonest] ? layer : commonest;
    }
    return commonest;
  }
}
