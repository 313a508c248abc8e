package headland.formats.trajectory;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.formats.text.NumberTable;
import headland.formats.text.Row;
import headland.formats.text.TimeColumn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Turns the rows of a table into poses. */
final class TrajectoryReader {
  private static final int KITTI_WIDTH = 12;
  private static final int[] KITTI_COLUMNS = IntStream.range(0, KITTI_WIDTH).toArray();

  /** Rounding to two decimals stays within this; columns that hold something else do not. */
  private static final double UNIT_TOLERANCE = 0.05;

  /** Larger than any coordinate on Earth, and small enough to square and sum. */
  private static final double MAX_METRES = 1e9;

  private final NumberTable table;
  private final Warnings warnings;

  TrajectoryReader(NumberTable table, Warnings warnings) {
    this.table = table;
    this.warnings = warnings;
  }

  TrajectoryFile read() {
    Optional<PoseColumns> named = PoseColumns.fromHeader(table, warnings);
    if (named.isEmpty() && table.rows().getFirst().size() == KITTI_WIDTH) {
      return new TrajectoryFile(table.file(), "KITTI, 3 x 4 matrices", false, matrices());
    }
    PoseColumns columns = named.orElseGet(() -> PoseColumns.fromShape(table, warnings));
    return new TrajectoryFile(table.file(), columns.description(), true, quaternions(columns));
  }

  private Trajectory matrices() {
    List<StampedPose> poses = new ArrayList<>();
    for (Row row : wholeRows(KITTI_WIDTH)) {
      double[] m = numbers(row, KITTI_COLUMNS);
      Mat3 rotation = new Mat3(Vec3.of(m, 0), Vec3.of(m, 4), Vec3.of(m, 8));
      if (!isUnit(rotation.determinant()) || !isUnit(rotation.row0().norm())) {
        throw row.problem(
            "these 12 columns are not a KITTI pose matrix. Correct the line, or name the columns"
                + " in a header, such as t,x,y,z,qw,qx,qy,qz.");
      }
      poses.add(
          new StampedPose(
              poses.size() * TrajectoryFile.UNTIMED_PERIOD, checked(row, Pose.fromRows(m))));
    }
    return new Trajectory(poses);
  }

  private Trajectory quaternions(PoseColumns columns) {
    List<Row> rows = wholeRows(columns.width());
    long[] times = TimeColumn.read(rows, columns.time(), columns.timeUnit());
    List<StampedPose> poses = new ArrayList<>();
    for (int i = 0; i < times.length; i++) {
      double[] v = numbers(rows.get(i), columns.values());
      double length = Math.sqrt(v[3] * v[3] + v[4] * v[4] + v[5] * v[5] + v[6] * v[6]);
      if (Double.isNaN(length + v[0] + v[1] + v[2])) {
        warnings.add(table.file() + ": a pose that is NaN was left out");
      } else if (isUnit(length)) {
        Pose pose = new Pose(Rotation.fromQuaternion(v[3], v[4], v[5], v[6]), Vec3.of(v, 0));
        poses.add(new StampedPose(times[i], checked(rows.get(i), pose)));
      } else {
        throw rows.get(i)
            .problem(
                "the quaternion has length "
                    + (float) length
                    + ", not 1. Check the columns' order.");
      }
    }
    return inOrder(poses);
  }

  /** The rows, less a last one that its writer did not finish. */
  private List<Row> wholeRows(int width) {
    List<Row> rows = table.rows();
    if (rows.size() > 1 && rows.getLast().size() < width) {
      warnings.add(table.file() + ": the last line is incomplete and was left out");
      return rows.subList(0, rows.size() - 1);
    }
    return rows;
  }

  private Trajectory inOrder(List<StampedPose> poses) {
    if (poses.isEmpty()) {
      throw new InputException(table.file() + " holds only NaN poses. Export it again.");
    }
    int repeats = 0;
    for (int i = 1; i < poses.size(); i++) {
      long step = poses.get(i).time() - poses.get(i - 1).time();
      if (step < 0) {
        warnings.add(table.file() + ": the poses were not in order of time and were sorted");
        return inOrder(poses.stream().sorted(Comparator.comparingLong(StampedPose::time)).toList());
      }
      repeats += step == 0 ? 1 : 0;
    }
    if (2 * repeats > poses.size()) {
      throw new InputException(
          table.file()
              + ": most poses share their time with another, as when a spreadsheet has"
              + " rounded the times. Export it again with every digit.");
    } else if (repeats > 0) {
      warnings.add(table.file() + ": " + repeats + " of its poses repeat a time; all were kept");
    }
    return new Trajectory(poses);
  }

  private static Pose checked(Row row, Pose pose) {
    if (!(pose.translation().norm() < MAX_METRES)) {
      throw row.problem("the position is not a place on Earth, in metres. Correct the line.");
    }
    return pose;
  }

  private static double[] numbers(Row row, int[] columns) {
    double[] numbers = new double[columns.length];
    for (int i = 0; i < columns.length; i++) {
      numbers[i] = row.number(columns[i]);
    }
    return numbers;
  }

  private static boolean isUnit(double value) {
    return Math.abs(value - 1) < UNIT_TOLERANCE;
  }
}
