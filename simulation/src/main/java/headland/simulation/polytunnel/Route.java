package headland.simulation.polytunnel;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import java.util.ArrayList;
import java.util.List;

/** The way through the farm: up one tunnel, along the headland and down another. */
final class Route {
  /**
   * The passes in order, each as a tunnel and a side (0 for the central aisle). Four tunnels come
   * first, then one again in the same direction and one in the other, then two pickers' paths.
   */
  private static final int[][] PASSES = {
    {1, 0}, {2, 0}, {3, 0}, {4, 0}, {1, 0}, {3, 0}, {2, 1}, {4, -1}
  };

  /** How far outside the tunnels the robot starts and turns. */
  private static final double MIN_CLEARANCE = 3.5;

  private static final double MAX_CLEARANCE = 6;

  /** A last leg shorter than this is left out, since it would have no direction. */
  private static final double SHORTEST_LEG = 0.01;

  private Route() {}

  /** Waypoints for {@code laps} laps of {@code length} metres, alternately out and back. */
  static List<Vec3> plan(Farm farm, double length, int laps, Noise noise) {
    List<Vec3> lap = new ArrayList<>(List.of(corner(farm, 0, noise)));
    for (double remaining = length; remaining > SHORTEST_LEG; ) {
      Vec3 next = corner(farm, lap.size(), noise);
      double leg = next.distanceTo(lap.getLast());
      lap.add(lap.getLast().interpolate(next, Math.min(1, remaining / leg)));
      remaining -= leg;
    }
    List<Vec3> waypoints = new ArrayList<>(List.of(lap.getFirst()));
    for (int i = 0; i < laps; i++) {
      waypoints.addAll((i % 2 == 0 ? lap : lap.reversed()).subList(1, lap.size()));
    }
    return waypoints;
  }

  /** Each pass has two corners: where it starts and where it ends. */
  private static Vec3 corner(Farm farm, int index, Noise noise) {
    int[] pass = PASSES[index / 2 % PASSES.length];
    double y = farm.arches().get(pass[0]).centreY() + pass[1] * farm.crop().sidePathOffset();
    double clearance = noise.between(index, MIN_CLEARANCE, MAX_CLEARANCE);
    boolean farEnd = (index + 1) / 2 % 2 == 1;
    return new Vec3(farEnd ? farm.crop().tunnelLength() + clearance : -clearance, y, 0);
  }
}
