package headland.formats.trajectory;

import headland.core.Warnings;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.formats.text.NumberTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;

/** Reads and writes trajectories. The format of a file is told from its content. */
public final class TrajectoryFiles {
  /** Micrometres. */
  private static final int POSITION_DECIMALS = 6;

  private static final int QUATERNION_DECIMALS = 9;

  private TrajectoryFiles() {}

  /** The poses of a file in any supported format. KITTI poses are put at 10 Hz from zero. */
  public static Trajectory read(Path file, Warnings warnings) {
    return load(file, warnings).trajectory();
  }

  /** As {@link #read}, with an account of how the file was understood. */
  public static TrajectoryFile load(Path file, Warnings warnings) {
    return new TrajectoryReader(NumberTable.read(file), warnings).read();
  }

  /** Writes {@code t x y z qx qy qz qw} in seconds, one pose a line and nothing else. */
  public static void writeTum(Path file, Trajectory trajectory) {
    write(file, trajectory, "", ' ', q -> new double[] {q.x(), q.y(), q.z(), q.w()});
  }

  /** Writes HortiMulti's {@code GT_trajectory.csv}, in seconds. */
  public static void writeHortiMulti(Path file, Trajectory trajectory) {
    write(
        file,
        trajectory,
        "t,x,y,z,qw,qx,qy,qz\n",
        ',',
        q -> new double[] {q.w(), q.x(), q.y(), q.z()});
  }

  private static void write(
      Path file,
      Trajectory trajectory,
      String header,
      char separator,
      Function<Rotation, double[]> order) {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(header);
      for (StampedPose stamped : trajectory.poses()) {
        out.write(Nanos.format(stamped.time()));
        Vec3 position = stamped.pose().translation();
        for (int axis = 0; axis < 3; axis++) {
          out.append(separator).write(fixed(position.get(axis), POSITION_DECIMALS));
        }
        for (double part : order.apply(stamped.pose().rotation())) {
          out.append(separator).write(fixed(part, QUATERNION_DECIMALS));
        }
        out.write('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Rounds through a {@code long}, which is many times as fast as {@code String.format}. */
  private static String fixed(double value, int decimals) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals).toPlainString()
        : "nan";
  }
}
