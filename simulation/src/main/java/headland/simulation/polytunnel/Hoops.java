package headland.simulation.polytunnel;

import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import headland.simulation.scene.Arch;
import headland.simulation.scene.Rod;
import java.util.ArrayList;
import java.util.List;

/** The steel hoops that carry the film. */
final class Hoops {
  /** Of galvanised steel, weathered. */
  static final double STEEL_REFLECTANCE = 0.35;

  private static final double RADIUS = 0.02;
  private static final int PIECES = 12;
  private static final double SPACING_TOLERANCE = 0.015;

  /** The standard deviation of a hoop's lean along the tunnel, in radians. */
  private static final double LEAN = 0.006;

  private Hoops() {}

  static List<Rod> over(Farm farm, Noise noise) {
    List<Rod> rods = new ArrayList<>();
    for (Arch arch : farm.arches()) {
      long bays = Math.round((arch.end() - arch.start()) / arch.bay());
      for (int bay = 0; bay <= bays; bay++) {
        Noise tolerance = noise.fork(rods.size());
        double x = arch.start() + bay * arch.bay() + SPACING_TOLERANCE * tolerance.gaussian(0);
        double lean = LEAN * tolerance.gaussian(1);
        List<Vec3> joints = new ArrayList<>();
        joints.add(farm.onGround(x, arch.centreY() + arch.halfWidth()));
        for (int joint = 0; joint <= PIECES; joint++) {
          Vec3 upright = arch.point(x, Math.PI * joint / PIECES);
          joints.add(upright.plus(Vec3.X.times(lean * upright.z())));
        }
        joints.add(farm.onGround(x, arch.centreY() - arch.halfWidth()));
        for (int i = 1; i < joints.size(); i++) {
          rods.add(new Rod(joints.get(i - 1), joints.get(i), RADIUS, STEEL_REFLECTANCE));
        }
      }
    }
    return rods;
  }
}
