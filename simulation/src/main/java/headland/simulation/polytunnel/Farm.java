package headland.simulation.polytunnel;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.simulation.Noise;
import headland.simulation.robot.Site;
import headland.simulation.scene.Arch;
import headland.simulation.scene.Film;
import headland.simulation.scene.Foliage;
import headland.simulation.scene.Ground;
import headland.simulation.scene.Rod;
import headland.simulation.scene.Rods;
import headland.simulation.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A block of tunnels on sloping ground. They start at x = 0, and the first is centred on y = 0. */
final class Farm {
  static final int TUNNELS = 6;
  static final double TUNNEL_PITCH = 10;

  /** The rows stop this far inside each end of a tunnel. */
  static final double ROW_INSET = 1;

  private static final double BAY = 2.2;
  private static final double HALF_WIDTH = 4.9;
  private static final double SHOULDER_HEIGHT = 1;
  private static final double RISE = 3.5;
  private static final double BUILDING_TOLERANCE = 0.02;

  /** The ground is modelled this far beyond the tunnels. */
  private static final double SURROUNDS = 25;

  private final Crop crop;
  private final Noise noise;
  private final List<Arch> arches;
  private final Ground ground;

  Farm(Crop crop, Noise noise) {
    this.crop = crop;
    this.noise = noise;
    arches = IntStream.range(0, TUNNELS).mapToObj(this::arch).toList();
    ground =
        new Ground(
            new Vec3(-SURROUNDS, -SURROUNDS, 0),
            new Vec3(crop.tunnelLength() + SURROUNDS, TUNNELS * TUNNEL_PITCH + SURROUNDS, 0),
            new Terrain(crop.tunnelLength(), noise.fork("terrain")));
  }

  Crop crop() {
    return crop;
  }

  List<Arch> arches() {
    return arches;
  }

  Ground ground() {
    return ground;
  }

  /** Near Newent in Herefordshire, facing any way, on a slope of one to three in a hundred. */
  Site site() {
    Noise lie = noise.fork("lie");
    Rotation worldFromSite =
        Rotation.fromRollPitchYaw(
            lie.eitherSign(0, 0.003, 0.015),
            lie.eitherSign(1, 0.01, 0.025),
            Math.PI * lie.signed(2));
    return new Site(51.9333, -2.3833, 90, new Pose(worldFromSite, Vec3.ZERO));
  }

  /** The y of every crop row, ascending. */
  double[] rows() {
    Noise tolerance = noise.fork("rows");
    int each = crop.rowsPerTunnel();
    return IntStream.range(0, TUNNELS * each)
        .mapToDouble(row ->
            arches.get(row / each).centreY()
                + crop.rowOffset(row % each)
                + BUILDING_TOLERANCE * tolerance.signed(row))
        .toArray();
  }

  Vec3 onGround(double x, double y) {
    return new Vec3(x, y, ground.height((float) x, (float) y));
  }

  boolean covers(Vec3 place) {
    return place.x() > 0
        && place.x() < crop.tunnelLength()
        && place.y() > -TUNNEL_PITCH / 2
        && place.y() < (TUNNELS - 0.5) * TUNNEL_PITCH;
  }

  /** Everything rigid. It is the same in every season. */
  List<Rod> structure() {
    List<Rod> rods = new ArrayList<>(Hoops.over(this, noise.fork("hoops")));
    rods.addAll(planting().supports());
    rods.addAll(headlands().clutter());
    return rods;
  }

  Scene scene(Season season, Noise weather) {
    List<Foliage> foliage = new ArrayList<>(planting().foliage(season));
    foliage.addAll(headlands().hedges(season));
    return new Scene(
        new Rods(structure()), ground, foliage, new Film(arches, season.hem()), weather);
  }

  private Planting planting() {
    return switch (crop) {
      case STRAWBERRY -> new Tabletops(this, noise.fork("crop"));
      case RASPBERRY -> new Canes(this, noise.fork("crop"));
    };
  }

  private Headlands headlands() {
    return new Headlands(this, noise.fork("headlands"));
  }

  private Arch arch(int tunnel) {
    Noise tolerance = noise.fork("arches").fork(tunnel);
    double start = BUILDING_TOLERANCE * tolerance.gaussian(0);
    return new Arch(
        start,
        start + crop.tunnelLength(),
        crop.tunnelLength() / Math.round(crop.tunnelLength() / BAY),
        tunnel * TUNNEL_PITCH + BUILDING_TOLERANCE * tolerance.gaussian(1),
        SHOULDER_HEIGHT,
        HALF_WIDTH + BUILDING_TOLERANCE * tolerance.signed(2),
        RISE + BUILDING_TOLERANCE * tolerance.gaussian(3));
  }
}
