package headland.formats.cloud;

import java.util.Arrays;
import java.util.List;

/**
 * Tells a raw sweep from a deskewed one. Each beam of a spinning LiDAR sweeps a cone, on which
 * height is linear in the distance from the axis. Deskewing moves the points off it.
 */
public final class BeamCones {
  private static final List<String> BEAM_NAMES = List.of("ring", "channel", "laser_id");
  private static final int MAX_BEAMS = 512;

  /** Far above rounding. Deskewing at a walking pace leaves ten times as much. */
  private static final double MAX_RMS_METRES = 2e-4;

  /** Any two points of a beam lie on some cone, so a verdict takes many. */
  private static final int MIN_POINTS = 2 * MAX_BEAMS;

  private BeamCones() {}

  /** False also if the points' beams are unknown: they are in a field, or else the rows. */
  public static boolean hold(PointTable table, long rows) {
    PointField beams = table.count() < MIN_POINTS ? null : table.find(BEAM_NAMES);
    if (table.count() < MIN_POINTS || (beams == null && rows < 2)) {
      return false;
    }
    Line[] lines = new Line[MAX_BEAMS];
    Arrays.setAll(lines, _ -> new Line());
    table.forEachReturn((index, x, y, z) -> {
      long beam =
          beams == null ? index * rows / table.count() : (long) beams.read(table.data(), index);
      lines[Math.floorMod(beam, MAX_BEAMS)].add(Math.sqrt(x * x + y * y), z);
    });
    double squares = 0;
    long points = 0;
    for (Line line : lines) {
      squares += line.squaredResiduals();
      points += line.count;
    }
    return points >= MIN_POINTS && squares < points * MAX_RMS_METRES * MAX_RMS_METRES;
  }

  /** A least-squares line of height z against radius r, with sums about the running means. */
  private static final class Line {
    private int count;
    private double meanR;
    private double meanZ;
    private double rr;
    private double rz;
    private double zz;

    void add(double r, double z) {
      double dr = r - meanR;
      double dz = z - meanZ;
      meanR += dr / ++count;
      meanZ += dz / count;
      rr += dr * (r - meanR);
      rz += dr * (z - meanZ);
      zz += dz * (z - meanZ);
    }

    double squaredResiduals() {
      return rr > 0 ? zz - rz * rz / rr : zz;
    }
  }
}
