package headland.simulation.polytunnel;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import headland.simulation.scene.Foliage;
import headland.simulation.scene.Rod;
import java.util.ArrayList;
import java.util.List;

/** The turning space at both ends of the tunnels: a hedge, and a few things left beside it. */
record Headlands(Farm farm, Noise noise) {
  /** From the tunnels' ends to the hedge. */
  private static final double DEPTH = 13;

  /** Nothing stands nearer than this to the tunnels' ends, where the robot turns. */
  private static final double CLEAR_DEPTH = 9;

  private static final double MIN_Y = -Farm.TUNNEL_PITCH;
  private static final double MAX_Y = Farm.TUNNELS * Farm.TUNNEL_PITCH;
  private static final double HEDGE_THICKNESS = 2;
  private static final double HEDGE_HEIGHT = 3.2;
  private static final double LEAF_CELL = 0.16;
  private static final double SWAY = 0.2;
  private static final int THINGS_PER_END = 10;

  /** Barrels, water tanks and poles, as radius and height. */
  private static final double[][] THINGS = {
    {0.3, 0.9}, {0.3, 0.9}, {0.9, 2}, {0.06, 2.5}, {0.12, 7}
  };

  List<Rod> clutter() {
    List<Rod> rods = new ArrayList<>();
    for (int i = 0; i < 2 * THINGS_PER_END; i++) {
      Noise thing = noise.fork(i);
      double[] size = THINGS[(int) thing.between(0, 0, THINGS.length)];
      double depth = thing.between(1, CLEAR_DEPTH + size[0], DEPTH - size[0]);
      double x = i < THINGS_PER_END ? -depth : farm.crop().tunnelLength() + depth;
      Vec3 foot = farm.onGround(x, thing.between(2, MIN_Y, MAX_Y));
      Vec3 top = foot.plus(Vec3.Z.times(size[1]));
      rods.add(new Rod(foot, top, size[0], thing.between(3, 0.1, 0.6)));
    }
    return rods;
  }

  List<Foliage> hedges(Season season) {
    return List.of(
        hedge(-DEPTH - HEDGE_THICKNESS, season, noise.fork("near hedge")),
        hedge(farm.crop().tunnelLength() + DEPTH, season, noise.fork("far hedge")));
  }

  /** Twigs keep a hedge half as dense in winter as in summer. */
  private static Foliage hedge(double start, Season season, Noise outline) {
    Foliage.Habit habit =
        (_, x, across) -> {
          double y = across * (MAX_Y - MIN_Y) / 2;
          double through = 2 * (x - start) / HEDGE_THICKNESS - 1;
          double bulk = 0.75 + 0.25 * outline.smooth(y / 2.5);
          double core = Math.sqrt(Math.max(0, bulk * bulk - through * through));
          return new Foliage.Stack(0, HEDGE_HEIGHT * core, 0.5 + 0.5 * season.growth());
        };
    return new Foliage(
        new Vec3(start, MIN_Y, 0),
        new Vec3(start + HEDGE_THICKNESS, MAX_Y, HEDGE_HEIGHT),
        new double[] {0},
        LEAF_CELL,
        SWAY,
        habit,
        outline.fork(season.name()));
  }
}
