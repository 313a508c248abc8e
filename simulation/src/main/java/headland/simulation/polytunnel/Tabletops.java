package headland.simulation.polytunnel;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import headland.simulation.scene.Foliage;
import headland.simulation.scene.Rod;
import java.util.ArrayList;
import java.util.List;

/** Strawberries in gutters that stand on single steel legs. */
record Tabletops(Farm farm, Noise noise) implements Planting {
  private static final double TABLE_HEIGHT = 1.5;
  private static final double LEG_SPACING = 2;
  private static final double LEG_RADIUS = 0.018;
  private static final double LEG_TOLERANCE = 0.02;
  private static final double TABLE_TOLERANCE = 0.008;

  /** A gutter and the bags in it, taken together. */
  private static final double GUTTER_RADIUS = 0.1;

  private static final double GUTTER_REFLECTANCE = 0.5;
  private static final double LEAF_CELL = 0.07;
  private static final double PLANT_SPACING = 0.25;
  private static final double SWAY = 0.03;

  @Override
  public List<Rod> supports() {
    List<Rod> rods = new ArrayList<>();
    long spans = Math.round((farm.crop().tunnelLength() - 2 * Farm.ROW_INSET) / LEG_SPACING);
    for (double y : farm.rows()) {
      Vec3 previous = null;
      for (int leg = 0; leg <= spans; leg++) {
        Noise tolerance = noise.fork(rods.size());
        double x = Farm.ROW_INSET + leg * LEG_SPACING + LEG_TOLERANCE * tolerance.gaussian(-1);
        Vec3 top =
            new Vec3(x, y, TABLE_HEIGHT - GUTTER_RADIUS)
                .plus(tolerance.gaussianVector(0).times(TABLE_TOLERANCE));
        Vec3 foot = farm.onGround(x, y + LEG_TOLERANCE * tolerance.gaussian(-2));
        rods.add(new Rod(foot, top, LEG_RADIUS, Hoops.STEEL_REFLECTANCE));
        if (previous != null) {
          rods.add(new Rod(previous, top, GUTTER_RADIUS, GUTTER_REFLECTANCE));
        }
        previous = top;
      }
    }
    return rods;
  }

  /** Low crowns in winter; in summer, a mound whose trusses hang over the gutter's sides. */
  @Override
  public List<Foliage> foliage(Season season) {
    double growth = season.growth();
    double halfWidth = LEAF_CELL * Math.round(1 + 3 * growth) + 0.001;
    double height = 0.1 + 0.3 * growth;
    double hang = 0.25 * growth;
    Noise plants = noise.fork("plants");
    Foliage.Habit habit =
        (row, x, across) -> {
          Noise line = plants.fork(row);
          double vigour = 0.75 + 0.15 * line.smooth(x / PLANT_SPACING) + 0.1 * line.smooth(-x / 6);
          double mound = vigour * Math.sqrt(1 - across * across);
          return new Foliage.Stack(
              TABLE_HEIGHT - hang * vigour * Math.abs(across),
              TABLE_HEIGHT + height * mound,
              vigour * (0.4 + 0.7 * growth));
        };
    return List.of(
        new Foliage(
            new Vec3(Farm.ROW_INSET, -halfWidth, TABLE_HEIGHT - hang),
            new Vec3(farm.crop().tunnelLength() - Farm.ROW_INSET, halfWidth, TABLE_HEIGHT + height),
            farm.rows(),
            LEAF_CELL,
            SWAY,
            habit,
            noise.fork(season.name())));
  }
}
