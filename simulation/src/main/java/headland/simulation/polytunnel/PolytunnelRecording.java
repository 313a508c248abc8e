package headland.simulation.polytunnel;

import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.simulation.Noise;
import headland.simulation.robot.Driver;
import headland.simulation.robot.Gnss;
import headland.simulation.robot.Imu;
import headland.simulation.robot.Lidar;
import headland.simulation.robot.LidarModel;
import headland.simulation.robot.Motion;
import headland.simulation.robot.Sensor;
import headland.simulation.robot.SensorReader;
import headland.simulation.robot.Site;
import headland.simulation.robot.Wheels;
import headland.simulation.scene.Scene;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * A simulated run through polytunnels, with HortiMulti's topics. Messages are made as they are
 * read, and are the same whatever the topics, the window and the number of threads.
 */
public final class PolytunnelRecording implements Recording {
  public static final String OUSTER_TOPIC = "/ouster/points";
  public static final String VELODYNE_TOPIC = "/velodyne_points";

  /** Close enough that interpolating the truth is wrong by less than a millimetre. */
  private static final long TRUTH_PERIOD = Nanos.PER_SECOND / 50;

  private final PolytunnelSettings settings;
  private final int threads;
  private final long epoch;
  private final Site site;
  private final Motion motion;
  private final Rig trueRig;
  private final Imu imu;
  private final Map<Topic, Sensor> sensors = new LinkedHashMap<>();
  private final LongSummaryStatistics recordTimes = new LongSummaryStatistics();

  /** A recording that does all its work on the thread that reads it. */
  public PolytunnelRecording(PolytunnelSettings settings) {
    this(settings, 1);
  }

  /** A recording whose readers each cast rays on {@code threads} threads. */
  public PolytunnelRecording(PolytunnelSettings settings, int threads) {
    this.settings = settings;
    this.threads = threads;
    Noise place = new Noise(settings.seed()).fork(settings.crop().name());
    Noise day = place.fork(settings.season().name());
    Farm farm = new Farm(settings.crop(), place);
    List<Vec3> route = Route.plan(farm, settings.length(), settings.laps(), day.fork("route"));
    epoch = settings.season().epoch();
    site = farm.site();
    motion = Driver.drive(route, farm.ground(), settings.movingStart(), day.fork("driver"));
    trueRig = Platform.asBuilt(day.fork("rig"));

    Scene scene = farm.scene(settings.season(), day.fork("weather"));
    if (settings.lidars() != Lidars.VELODYNE) {
      addLidar(OUSTER_TOPIC, Platform.OUSTER, LidarModel.OS0_64, scene, day);
    }
    if (settings.lidars() != Lidars.OUSTER) {
      addLidar(VELODYNE_TOPIC, Platform.VELODYNE, LidarModel.VLP_16, scene, day);
    }
    imu = new Imu(motion, site, trueBaseFrom(Platform.IMU), epoch, day.fork("imu"));
    add("/ms/imu/data", "sensor_msgs/Imu", Topic.Sensor.IMU, Platform.IMU, imu);
    Wheels wheels = new Wheels(motion, epoch, day.fork("wheels"));
    add("/antobot_robot/odom", "nav_msgs/Odometry", Topic.Sensor.WHEELS, Rig.BASE_FRAME, wheels);
    Vec3 antenna = trueBaseFrom(Platform.ANTENNA).translation();
    Gnss gnss = new Gnss(motion, site, antenna, farm::covers, epoch, day.fork("gnss"));
    add("/antobot_gps", "sensor_msgs/NavSatFix", Topic.Sensor.GNSS, Platform.ANTENNA, gnss);
  }

  /** The poses of {@code base_link} in the world of {@link #site}, on the LiDARs' clock. */
  public Trajectory truth() {
    return new Trajectory(
        LongStream.rangeClosed(0, Nanos.ofSeconds(motion.seconds()) / TRUTH_PERIOD)
            .map(step -> epoch + step * TRUTH_PERIOD)
            .mapToObj(time -> new StampedPose(time, worldFromBase(time)))
            .toList());
  }

  /** The exact pose of {@code base_link} at a time on the LiDARs' clock. */
  public Pose worldFromBase(long time) {
    return site.worldFromSite().times(motion.siteFromBase(Nanos.toSeconds(time - epoch)));
  }

  public Site site() {
    return site;
  }

  /** Where the sensors really are, which is not quite where {@link #rig} says. */
  public Rig trueRig() {
    return trueRig;
  }

  /** The true mounting of one of the rig's frames. */
  public Pose trueBaseFrom(String frame) {
    return trueRig.find(Rig.BASE_FRAME, frame).orElseThrow();
  }

  /** The IMU's stamp minus the LiDARs' for the same instant, in seconds. */
  public double imuClockOffset() {
    return imu.schedule().clockOffset();
  }

  @Override
  public String name() {
    return String.format(
        Locale.ROOT,
        "simulated %s tunnels, %.0f m, seed %d",
        (settings.season() + " " + settings.crop()).toLowerCase(Locale.ROOT),
        settings.length() * settings.laps(),
        settings.seed());
  }

  @Override
  public List<Topic> topics() {
    return List.copyOf(sensors.keySet());
  }

  @Override
  public Rig rig() {
    return Platform.DECLARED;
  }

  @Override
  public TimeSpan span() {
    return new TimeSpan(recordTimes.getMin(), recordTimes.getMax());
  }

  @Override
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    Map<Topic, Sensor> wanted = new LinkedHashMap<>(sensors);
    wanted.keySet().retainAll(topics);
    return new SensorReader(wanted, window, threads);
  }

  @Override
  public void close() {}

  private void addLidar(String name, String frame, LidarModel model, Scene scene, Noise day) {
    Lidar lidar =
        new Lidar(model, scene, motion, trueBaseFrom(frame), Platform.BODY, epoch, day.fork(frame));
    add(name, "sensor_msgs/PointCloud2", Topic.Sensor.LIDAR, frame, lidar);
  }

  private void add(String name, String type, Topic.Sensor kind, String frame, Sensor sensor) {
    LongSummaryStatistics times =
        LongStream.range(0, sensor.schedule().count())
            .filter(index -> !sensor.drops(index))
            .map(sensor.schedule()::recordTime)
            .summaryStatistics();
    recordTimes.combine(times);
    sensors.put(new Topic(name, type, kind, frame, times.getCount()), sensor);
  }
}
