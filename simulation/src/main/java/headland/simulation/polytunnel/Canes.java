package headland.simulation.polytunnel;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import headland.simulation.scene.Foliage;
import headland.simulation.scene.Rod;
import java.util.ArrayList;
import java.util.List;

/** Raspberries in pots on the ground, with their canes tied to a trellis. */
record Canes(Farm farm, Noise noise) implements Planting {
  private static final double POT_SPACING = 0.6;
  private static final double POT_RADIUS = 0.13;
  private static final double POT_HEIGHT = 0.27;
  private static final double POT_TOLERANCE = 0.03;
  private static final double POT_REFLECTANCE = 0.08;
  private static final int CANES_PER_POT = 2;
  private static final double CANE_RADIUS = 0.005;
  private static final double CANE_HEIGHT = 1.8;
  private static final double CANE_SPLAY = 0.1;
  private static final int POTS_PER_POST = 8;
  private static final double POST_RADIUS = 0.04;
  private static final double POST_HEIGHT = 2.2;
  private static final double WOOD_REFLECTANCE = 0.4;
  private static final double LEAF_CELL = 0.11;
  private static final double SWAY = 0.1;

  @Override
  public List<Rod> supports() {
    List<Rod> rods = new ArrayList<>();
    long pots = Math.round((farm.crop().tunnelLength() - 2 * Farm.ROW_INSET) / POT_SPACING);
    for (double y : farm.rows()) {
      for (int pot = 0; pot < pots; pot++) {
        Noise tolerance = noise.fork(rods.size());
        double x = Farm.ROW_INSET + pot * POT_SPACING;
        if (pot % POTS_PER_POST == 0) {
          Vec3 top = new Vec3(x, y, POST_HEIGHT).plus(scatter(tolerance, 0, POT_TOLERANCE));
          rods.add(new Rod(farm.onGround(x, y), top, POST_RADIUS, WOOD_REFLECTANCE));
        }
        Vec3 place = new Vec3(x + POT_SPACING / 2, y, 0).plus(scatter(tolerance, 1, POT_TOLERANCE));
        Vec3 foot = farm.onGround(place.x(), place.y());
        Vec3 rim = foot.plus(Vec3.Z.times(POT_HEIGHT));
        rods.add(new Rod(foot, rim, POT_RADIUS, POT_REFLECTANCE));
        for (int cane = 0; cane < CANES_PER_POT; cane++) {
          Vec3 tip = foot.plus(Vec3.Z.times(CANE_HEIGHT));
          rods.add(
              new Rod(
                  rim,
                  tip.plus(scatter(tolerance, 2 + cane, CANE_SPLAY)),
                  CANE_RADIUS,
                  WOOD_REFLECTANCE));
        }
      }
    }
    return rods;
  }

  /** None in winter; in summer, a ragged wall that hides the trellis. */
  @Override
  public List<Foliage> foliage(Season season) {
    double growth = season.growth();
    if (growth == 0) {
      return List.of();
    }
    double halfWidth = LEAF_CELL * Math.round(2 + 3 * growth) + 0.001;
    double height = 1.7 + 0.8 * growth;
    Noise plants = noise.fork("plants");
    Foliage.Habit habit =
        (row, x, across) -> {
          Noise line = plants.fork(row);
          double vigour = 0.85 + 0.1 * line.smooth(x / POT_SPACING) + 0.05 * line.smooth(-x / 7);
          double reach = 0.85 + 0.25 * line.fork(across < 0 ? 0 : 1).smooth(x / POT_SPACING);
          double core = Math.sqrt(Math.max(0, 1 - Math.pow(across / reach, 2)));
          return new Foliage.Stack(
              POT_HEIGHT + 0.6 * (1 - core),
              height * vigour * (0.7 + 0.3 * core),
              Math.sqrt(core) * (0.35 + 0.65 * growth));
        };
    return List.of(
        new Foliage(
            new Vec3(Farm.ROW_INSET, -halfWidth, POT_HEIGHT),
            new Vec3(farm.crop().tunnelLength() - Farm.ROW_INSET, halfWidth, height),
            farm.rows(),
            LEAF_CELL,
            SWAY,
            habit,
            noise.fork(season.name())));
  }

  private static Vec3 scatter(Noise noise, int index, double deviation) {
    return noise.gaussianVector(index).times(deviation);
  }
}
