package headland.cli;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.CameraInfo;
import headland.core.message.Message;
import headland.core.message.RawImage;
import headland.core.message.Scan;
import headland.core.message.Twist;
import headland.core.recording.Entry;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.core.time.Nanos;
import headland.formats.ListedRecording;
import headland.formats.bag.BagRecorder;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A short simulated run, with two cameras and a command added. An image is one pixel, whose grey is
 * its number.
 */
final class CameraDrive {
  static final PolytunnelRecording SIMULATION =
      new PolytunnelRecording(
          PolytunnelSettings.DEFAULT
              .withLidars(Lidars.VELODYNE)
              .withLength(3)
              .withMovingStart(true));
  static final Mat3 INTRINSICS = new Mat3(new Vec3(900, 0, 640), new Vec3(0, 910, 360), Vec3.Z);
  static final Pose BASE_FROM_LEFT =
      new Pose(Rotation.fromRollPitchYaw(-1.5, 0, -1.2), new Vec3(0.4, 0.1, 1));
  static final Pose BASE_FROM_RIGHT =
      new Pose(Rotation.fromRollPitchYaw(-1.6, 0.1, -2), new Vec3(0.4, -0.1, 1));
  static final long LEFT_PERIOD = 41_000_000;
  static final long RIGHT_PERIOD = 170_000_000;
  static final long START = SIMULATION.span().start();

  /** Over two sweeps, so that the images recorded beside a scan are the wrong ones for it. */
  private static final long CAMERA_LATENCY = 250_000_000;

  static final List<Entry> ENTRIES = entries();
  static final Rig RIG =
      SIMULATION
          .rig()
          .orElse(
              new Rig(
                  List.of(
                      new Link("base_link", "left", BASE_FROM_LEFT),
                      new Link("base_link", "right", BASE_FROM_RIGHT))));
  static final List<Scan> SCANS =
      ENTRIES.stream()
          .map(Entry::message)
          .filter(Scan.class::isInstance)
          .map(Scan.class::cast)
          .toList();
  static final String LIDAR_FRAME =
      ENTRIES.stream()
          .filter(entry -> entry.message() instanceof Scan)
          .findFirst()
          .orElseThrow()
          .topic()
          .frame();

  private CameraDrive() {}

  static Path write(Path bag, Rig rig, List<Entry> entries) {
    new BagRecorder(BagRecorder.Compression.NONE, Map.of())
        .write(new ListedRecording(rig, entries), bag);
    return bag;
  }

  static Pose worldFromLidar(long time) {
    return SIMULATION.worldFromBase(time).times(baseFromLidar());
  }

  static Pose baseFromLidar() {
    return RIG.find("base_link", LIDAR_FRAME).orElseThrow();
  }

  private static List<Entry> entries() {
    List<Entry> entries = new ArrayList<>(ListedRecording.entriesOf(SIMULATION));
    addCamera("left", LEFT_PERIOD, entries);
    addCamera("right", RIGHT_PERIOD, entries);
    Topic command = new Topic("/cmd_vel", "", Sensor.TWIST, "", 0);
    for (long time = START; time <= START + Nanos.PER_SECOND / 2; time += LEFT_PERIOD) {
      entries.add(new Entry(command, time, new Twist(time, Vec3.X, Vec3.ZERO)));
    }
    entries.sort(Comparator.comparingLong(Entry::recordTime));
    return entries;
  }

  private static void addCamera(String name, long period, List<Entry> entries) {
    Message info =
        new CameraInfo(
            START,
            1,
            1,
            "equidistant",
            new double[] {0.1, 0, 0, 0.2},
            INTRINSICS,
            Mat3.IDENTITY,
            new double[12],
            CameraInfo.Readout.WHOLE);
    entries.add(
        new Entry(
            new Topic("/" + name + "/camera_info", "", Sensor.CAMERA_INFO, name, 0), START, info));
    Topic images = new Topic("/" + name + "/image_raw", "", Sensor.CAMERA, name, 0);
    for (int number = 0; number * period <= SIMULATION.span().end() - START + period; number++) {
      long time = START + number * period;
      Message image =
          new RawImage(time, 1, 1, "mono8", ByteOrder.LITTLE_ENDIAN, 1, new byte[] {(byte) number});
      entries.add(new Entry(images, time + CAMERA_LATENCY, image));
    }
  }
}
