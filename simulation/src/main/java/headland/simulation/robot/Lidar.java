package headland.simulation.robot;

import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.message.Message;
import headland.simulation.Noise;
import headland.simulation.scene.Beams;
import headland.simulation.scene.Film;
import headland.simulation.scene.Ground;
import headland.simulation.scene.RayCaster;
import headland.simulation.scene.Rod;
import headland.simulation.scene.Rods;
import headland.simulation.scene.Scene;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;

/** A spinning LiDAR on the moving robot. Its clock is the true one. */
public final class Lidar implements Sensor {
  static final double PERIOD = 0.1;
  private static final double LATENCY = 0.02;

  /** Scans are lost singly, and now and then in a burst when the recorder stalls. */
  private static final double SINGLE_LOSS = 0.004;

  private static final double BURST_LOSS = 0.002;
  private static final int BURST_SCANS = 4;

  /** The standard deviation of a beam's elevation about the declared one. */
  private static final double POINTING_ERROR = Math.toRadians(0.03);

  private final LidarModel model;
  private final Scene scene;
  private final Motion motion;
  private final Pose baseFromLidar;
  private final Noise noise;
  private final Schedule schedule;
  private final Beams beams;
  private final List<Rod> body;

  /**
   * Mounts the sensor.
   *
   * @param body the robot's own shape, in the base's frame
   */
  public Lidar(
      LidarModel model,
      Scene scene,
      Motion motion,
      Pose baseFromLidar,
      List<Rod> body,
      long epoch,
      Noise noise) {
    this.model = model;
    this.scene = scene;
    this.motion = motion;
    this.baseFromLidar = baseFromLidar;
    this.body = body;
    this.noise = noise;
    schedule = Schedule.over(motion, epoch, 1.5 * PERIOD, PERIOD, 0, LATENCY, noise);
    Noise pointing = noise.fork("pointing");
    double[] elevations = new double[model.beams()];
    Arrays.setAll(elevations, i -> model.elevation(i) + POINTING_ERROR * pointing.gaussian(i));
    double faintest = Detector.LOWEST_THRESHOLD * model.threshold();
    beams = new Beams(elevations, model.exitDiameter(), model.divergence(), faintest);
  }

  @Override
  public Schedule schedule() {
    return schedule;
  }

  @Override
  public boolean drops(long index) {
    return noise.fork("loss").uniform(index) < SINGLE_LOSS
        || noise.fork("stall").uniform(index / BURST_SCANS) < BURST_LOSS;
  }

  @Override
  public LongFunction<Message> open() {
    RayCaster caster = new RayCaster(scene, beams, model.columns());
    Detector detector = new Detector(model, bodyRanges(), noise.fork("detector"));
    return index -> {
      // The schedule's time is that of the last column.
      double start = schedule.seconds(index) - PERIOD + PERIOD / model.columns();
      Noise pulses = noise.fork("pulses").fork(index);
      detector.begin(pulses.fork("echoes"));
      caster.cast(
          share -> motion.siteFromBase(start + share * PERIOD).times(baseFromLidar),
          start,
          pulses,
          detector);
      return detector.finish(schedule, start);
    };
  }

  /** For each pulse of a sweep, the range at which the robot's own body stops it. */
  private float[] bodyRanges() {
    Ground none = new Ground(Vec3.ZERO, Vec3.ZERO, (_, _) -> -Float.MAX_VALUE);
    Scene robot = new Scene(new Rods(body), none, List.of(), new Film(List.of(), 0), noise);
    float[] ranges = new float[model.columns() * model.beams()];
    new RayCaster(robot, beams, model.columns())
        .cast(
            _ -> baseFromLidar,
            0,
            noise,
            (column, rays) -> {
              for (int beam = 0; beam < rays.length; beam++) {
                boolean stopped = rays[beam].brightness() > 0;
                ranges[column * rays.length + beam] =
                    stopped ? rays[beam].range() : Float.MAX_VALUE;
              }
            });
    return ranges;
  }
}
