package headland.simulation.scene;

import headland.core.geometry.Pose;
import headland.simulation.Noise;
import java.util.Arrays;
import java.util.function.DoubleFunction;

/** Casts a spinning LiDAR's sweeps into a scene. A workspace: each thread needs its own. */
public final class RayCaster {
  /** The sensor's pose is interpolated between this many steps of a sweep, to about 0.03 mrad. */
  private static final int POSE_STEPS = 16;

  /** Is handed each column's finished rays, in order. They are reused for the next. */
  public interface Receiver {
    void receive(int column, Ray[] rays);
  }

  private final Scene scene;
  private final Foliage[] foliage;
  private final double[] cos;
  private final double[] sin;
  private final Fan[] fans;
  private final Ray[] rays;
  private final float[] distances;
  private final RodSorter sorter;
  private final RodInFan rod;
  private final Wind wind;

  public RayCaster(Scene scene, Beams beams, int columns) {
    this.scene = scene;
    foliage = scene.foliage().toArray(Foliage[]::new);
    cos = new double[columns + 1];
    sin = new double[columns + 1];
    fans = new Fan[columns + 1];
    rays = new Ray[beams.count()];
    distances = new float[beams.count()];
    Arrays.setAll(cos, column -> Math.cos(azimuth(column, columns)));
    Arrays.setAll(sin, column -> Math.sin(azimuth(column, columns)));
    Arrays.setAll(fans, _ -> new Fan());
    Arrays.setAll(rays, _ -> new Ray(beams));
    sorter = new RodSorter(scene.rods(), beams, fans);
    rod = new RodInFan(scene.rods(), beams);
    wind = new Wind(scene.weather());
  }

  /** A column's direction in the sensor's frame. A sweep starts behind and turns clockwise. */
  public static double azimuth(int column, int columns) {
    return Math.PI - Math.TAU * column / columns;
  }

  /**
   * Casts one sweep.
   *
   * @param siteFromSensor the pose at each share of the sweep, from 0 to 1
   * @param seconds the time, for the wind
   */
  public void cast(
      DoubleFunction<Pose> siteFromSensor, double seconds, Noise chance, Receiver receiver) {
    placeFans(siteFromSensor);
    wind.blowAt(seconds);
    sorter.sweep((column, rods, count) -> {
      castFan(column, rods, count, chance);
      receiver.receive(column, rays);
    });
  }

  private void castFan(int column, int[] rods, int count, Noise chance) {
    Fan fan = fans[column];
    for (int beam = 0; beam < rays.length; beam++) {
      rays[beam].fire(fan, beam, chance.bits((long) column * rays.length + beam));
    }
    scene.ground().meet(rays, distances);
    for (int i = 0; i < count; i++) {
      rod.meet(rods[i], sorter.reach(rods[i]), fan, rays);
    }
    for (Foliage plants : foliage) {
      plants.meet(rays, wind);
    }
    int tunnel = scene.film().tunnelAt(fan.originY);
    for (Ray ray : rays) {
      scene.film().meet(ray, wind, tunnel);
    }
  }

  private void placeFans(DoubleFunction<Pose> siteFromSensor) {
    double[][] poses = new double[POSE_STEPS + 1][];
    Arrays.setAll(poses, step -> siteFromSensor.apply((double) step / POSE_STEPS).rows());
    for (int column = 0; column < fans.length; column++) {
      double steps = (double) column * POSE_STEPS / (fans.length - 1);
      int step = Math.min((int) steps, POSE_STEPS - 1);
      fans[column].place(poses[step], poses[step + 1], steps - step, cos[column], sin[column]);
    }
  }
}
