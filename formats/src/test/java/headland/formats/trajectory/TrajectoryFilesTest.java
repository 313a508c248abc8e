package headland.formats.trajectory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrajectoryFilesTest {
  private static final long TIME = 1_700_000_000_123_456_789L;
  private static final Pose POSE = new Pose(new Rotation(0.8, 0, 0, 0.6), new Vec3(1, -2, 3.5));
  private static final String ROSTOPIC =
      "%time,field.header.seq,field.header.stamp,field.header.frame_id,field.pose.position.x,"
          + "field.pose.position.y,field.pose.position.z,field.pose.orientation.x,"
          + "field.pose.orientation.y,field.pose.orientation.z,field.pose.orientation.w\n";

  @TempDir Path folder;
  private final Warnings warnings = new Warnings();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1700000000.123456789 1 -2 3.5 0 0 0.6 0.8 ",
        "# timestamp tx ty tz qx qy qz qw\n1700000000123456789 1 -2 3.5 0 0 0.6 0.8",
        "t,x,y,z,qw,qx,qy,qz\n1700000000.123456789,1,-2,3.5,0.8,0,0,0.6",
        "Q_Z;Q_Y;Q_X;Q_W;Note;X (m);Y (m);Z (m);Time\n0,6;0;0;0,8;ok;1;-2;3,5;1700000000,123456789",
        "#timestamp [ns], p_RS_R_x [m], p_RS_R_y [m], p_RS_R_z [m], q_RS_w [], q_RS_x [], q_RS_y [],"
            + " q_RS_z []\n1700000000123456789,1,-2,3.5,0.8,0,0,0.6",
        "1700000000123456789,1,-2,3.5,0.8,0,0,0.6,0,0,0,0,0,0,0,0,0",
        ROSTOPIC + "1700000000999999999,7,1700000000123456789,map,1,-2,3.5,0,0,0.6,0.8"
      })
  void readsTheSamePoseFromEveryFormat(String text) throws IOException {
    assertThat(load(text).trajectory().poses()).containsExactly(new StampedPose(TIME, POSE));
    assertThat(warnings.lines()).isEmpty();
  }

  @Test
  void readsKittiMatricesRowByRow() throws IOException {
    TrajectoryFile file = load("1 0 0 0 0 1 0 0 0 0 1 0\n0 -1 0 4 1 0 0 5 0 0 1 6");

    assertThat(file.timed()).isFalse();
    assertThat(file.trajectory().pose(1).apply(Vec3.X).distanceTo(new Vec3(4, 6, 6)))
        .isLessThan(1e-12);
    assertThat(file.withTimes(new long[] {5, 9}, folder).trajectory().time(1)).isEqualTo(9);
  }

  @Test
  void saysWhichOrderItAssumedForCommasWithoutAHeader() throws IOException {
    assertThat(load("5,1,-2,3.5,0.8,0,0,0.6").trajectory().pose(0)).isEqualTo(POSE);
    assertThat(warnings.lines()).singleElement().asString().contains("w x y z");
  }

  @Test
  void usesRecordTimesWhenHeaderStampsAreFrozen() throws IOException {
    String pose = "00000000,0,0,map,0,0,0,0,0,0,1\n";
    Trajectory read = load(ROSTOPIC + "11" + pose + "12" + pose + "13" + pose).trajectory();

    assertThat(read.time(2)).isEqualTo(1_300_000_000L);
    assertThat(warnings.lines()).singleElement().asString().contains("frozen");
  }

  @Test
  void repairsOrderLostPosesAndACutLineAndSaysSo() throws IOException {
    Trajectory read =
        load("2 0 0 0 0 0 0 1\n1 0 0 0 0 0 0 1\n3 nan nan nan 0 0 0 1\n4 0 0").trajectory();

    assertThat(read.poses())
        .extracting(StampedPose::time)
        .containsExactly(1_000_000_000L, 2_000_000_000L);
    assertThat(String.join("\n", warnings.lines())).contains("sorted", "NaN", "incomplete");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time,x,y,theta/1,2,3,4 | no column for z, qw",
        "1 2 3 4 5 | 5 columns",
        "1 0 0 0 1 2 3 4 | quaternion has length",
        "1 2 3 4 5 6 7 8 9 10 11 12 | not a KITTI",
        "1 1e300 0 0 0 0 0 1 | position",
        "t,x [mm],y [mm],z [mm],qw,qx,qy,qz/1,0,0,0,1,0,0,0 | in mm",
        "1.7E+18 0 0 0 0 0 0 1/1.7E+18 1 0 0 0 0 0 1/1.7E+18 2 0 0 0 0 0 1 | rounded the times"
      })
  void namesTheFileAndTheCauseOfARefusal(String lines, String cause) {
    assertThatThrownBy(() -> load(lines.replace('/', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("poses.txt", cause);
  }

  @Test
  void writesEachFormatInItsOwnOrder() {
    Trajectory trajectory = new Trajectory(List.of(new StampedPose(TIME, POSE)));
    TrajectoryFiles.writeTum(folder.resolve("a"), trajectory);
    TrajectoryFiles.writeHortiMulti(folder.resolve("b"), trajectory);

    assertThat(folder.resolve("a"))
        .hasContent(
            "1700000000.123456789 1.000000 -2.000000 3.500000"
                + " 0.000000000 0.000000000 0.600000000 0.800000000");
    assertThat(folder.resolve("b"))
        .hasContent(
            "t,x,y,z,qw,qx,qy,qz\n1700000000.123456789,1.000000,-2.000000,3.500000,"
                + "0.800000000,0.000000000,0.000000000,0.600000000");
  }

  private TrajectoryFile load(String text) throws IOException {
    return TrajectoryFiles.load(Files.writeString(folder.resolve("poses.txt"), text), warnings);
  }
}
