package headland.formats.csv;

import headland.core.geometry.Mat3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.JoystickState;
import headland.core.message.Message;
import headland.core.message.PlanarScan;
import headland.core.message.TagDetections;
import headland.core.message.Transforms;
import headland.core.message.Twist;
import headland.core.message.WheelSample;
import headland.core.recording.Topic.Sensor;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The columns and rows of a log, for any sensor but those whose messages are files themselves. */
public final class MessageTable {
  private static final String VELOCITIES = "vx vy vz wx wy wz";
  private static final String POSE = "x y z qx qy qz qw";

  private MessageTable() {}

  public static List<String> columns(Sensor sensor) {
    String names =
        switch (sensor) {
          case IMU -> "wx wy wz ax ay az qx qy qz qw";
          case WHEELS -> POSE + " " + VELOCITIES;
          case GNSS -> "status latitude longitude height cov_ee cov_en cov_eu cov_nn cov_nu cov_uu";
          case TWIST -> VELOCITIES;
          case JOYSTICK -> "axes buttons";
          case PLANAR_LIDAR ->
              "first_angle angle_step ray_seconds min_range max_range ranges intensities";
          case TAGS -> "family ids sizes " + POSE + " corners";
          case TRANSFORMS -> "parent child " + POSE;
          case LIDAR, CAMERA, CAMERA_INFO, OTHER ->
              throw new IllegalArgumentException(sensor + " has no log");
        };
    return List.of(("time " + names).split(" ", -1));
  }

  /** One row for a message, or one for each of its tags or transforms. */
  public static List<List<String>> rows(Message message) {
    Stream<CsvRow> rows =
        switch (message) {
          case TagDetections found -> found.tags().stream().map(tag -> row(found.time(), tag));
          case Transforms moved -> moved.transforms().stream().map(MessageTable::row);
          default -> Stream.of(row(message));
        };
    return rows.map(CsvRow::list).toList();
  }

  private static CsvRow row(Message message) {
    CsvRow row = new CsvRow(message.time());
    return switch (message) {
      case ImuSample imu ->
          row.vector(imu.angularVelocity()).vector(imu.acceleration()).rotation(imu.orientation());
      case WheelSample wheels ->
          row.pose(wheels.odometryFromBase())
              .vector(wheels.velocity())
              .vector(wheels.angularVelocity());
      case GnssFix fix -> addFix(fix, row);
      case Twist twist -> row.vector(twist.velocity()).vector(twist.angularVelocity());
      case JoystickState state -> row.array(state.axes()).array(state.buttons());
      case PlanarScan scan ->
          row.numbers(scan.firstAngle(), scan.angleStep(), scan.raySeconds())
              .numbers(scan.minRange(), scan.maxRange())
              .array(scan.ranges())
              .array(scan.intensities());
      default -> throw new IllegalArgumentException(message.getClass() + " has no log");
    };
  }

  private static CsvRow addFix(GnssFix fix, CsvRow row) {
    row.text(fix.status().name().toLowerCase(Locale.ROOT));
    if (fix.isOnEarth()) {
      row.numbers(fix.latitudeDegrees(), fix.longitudeDegrees(), fix.height());
    } else {
      row.unknown(3);
    }
    Mat3 covariance = fix.covariance();
    return fix.hasCovariance()
        ? row.vector(covariance.row0())
            .numbers(covariance.get(1, 1), covariance.get(1, 2), covariance.get(2, 2))
        : row.unknown(6);
  }

  private static CsvRow row(long time, TagDetections.Tag tag) {
    CsvRow row = new CsvRow(time).text(tag.family()).array(tag.ids()).array(tag.sizes());
    return row.pose(tag.cameraFromTag()).array(tag.corners());
  }

  private static CsvRow row(Transforms.Stamped stamped) {
    CsvRow row = new CsvRow(stamped.time()).text(stamped.link().parent());
    return row.text(stamped.link().child()).pose(stamped.link().parentFromChild());
  }
}
