package headland.formats.csv;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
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
import headland.core.rig.Rig.Link;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageTableTest {
  private static final long TIME = 1_700_000_000_000_000_001L;
  private static final Vec3 A = new Vec3(1, 2, 3);
  private static final Vec3 B = new Vec3(4, 5, 6);
  private static final Pose POSE = new Pose(Pose.IDENTITY.rotation(), new Vec3(7, 8, 9));

  @Test
  void eachValueStandsUnderItsName() {
    Mat3 covariance = new Mat3(A, new Vec3(2, 5, 6), new Vec3(3, 6, 9));
    var tag =
        new TagDetections.Tag("36h11", new int[] {4, 5}, new double[] {0.5}, POSE, new double[0]);

    assertThat(cells(Sensor.IMU, new ImuSample(TIME, A, B)))
        .contains("time=1700000000.000000001", "wx=1.0", "az=6.0", "qw=");
    assertThat(cells(Sensor.WHEELS, new WheelSample(TIME, POSE, A, B)))
        .contains("x=7.0", "qw=1.0", "vy=2.0", "wz=6.0");
    assertThat(cells(Sensor.TWIST, new Twist(TIME, A, B))).contains("vx=1.0", "wz=6.0");
    assertThat(
            cells(
                Sensor.GNSS, new GnssFix(TIME, GnssFix.Status.AUTONOMOUS, 52, -1, 80, covariance)))
        .contains(
            "status=autonomous",
            "longitude=-1.0",
            "cov_eu=3.0",
            "cov_nn=5.0",
            "cov_nu=6.0",
            "cov_uu=9.0");
    assertThat(
            cells(Sensor.JOYSTICK, new JoystickState(TIME, new float[] {-0.1f, 1}, new int[] {1})))
        .contains("axes=[-0.1 1.0]", "buttons=[1]");
    assertThat(
            cells(
                Sensor.PLANAR_LIDAR,
                new PlanarScan(TIME, 1, 2, 3, 4, 5, new float[] {6}, new float[0])))
        .contains("angle_step=2.0", "max_range=5.0", "ranges=[6.0]");
    assertThat(cells(Sensor.TAGS, new TagDetections(TIME, List.of(tag))))
        .contains("family=36h11", "ids=[4 5]", "z=9.0");
  }

  @Test
  void whatAReceiverDoesNotKnowIsLeftEmpty() {
    assertThat(cells(Sensor.GNSS, new GnssFix(TIME, GnssFix.Status.NO_FIX, 0, 0, 0, Mat3.ZERO)))
        .contains("status=no_fix", "latitude=", "height=", "cov_ee=");
  }

  @Test
  void namesNeverBecomeFormulas() {
    Link link = new Link("=1+1", "a;@SUM(A1)\n -2", POSE);
    assertThat(
            cells(
                Sensor.TRANSFORMS,
                new Transforms(TIME, List.of(new Transforms.Stamped(TIME, link)))))
        .contains("parent='=1+1", "child=a;'@SUM(A1)\n' -2");
  }

  private static List<String> cells(Sensor sensor, Message message) {
    List<String> columns = MessageTable.columns(sensor);
    List<String> row = MessageTable.rows(message).getFirst();
    assertThat(row).hasSameSizeAs(columns);
    List<String> cells = new ArrayList<>();
    columns.forEach(column -> cells.add(column + "=" + row.get(cells.size())));
    return cells;
  }
}
