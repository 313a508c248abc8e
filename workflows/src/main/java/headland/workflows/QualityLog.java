package headland.workflows;

import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.odometry.Drift;
import headland.mapping.odometry.ScanQuality;
import headland.mapping.odometry.ScanQuality.Status;
import headland.report.map.Bounds;
import headland.report.map.Figures;
import headland.report.map.Stretch;
import headland.report.map.Track;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How well each scan of a trajectory was tracked, line by line and gathered into stretches.
 *
 * @param startTime the recording's start on the trajectory's clock
 */
record QualityLog(Trajectory trajectory, List<ScanQuality> scans, long startTime, Bounds bounds) {
  /** A recovery of fewer scans than this does not end a stretch. */
  private static final int RECOVERY_SCANS = 5;

  /** The cosine of 45 degrees: a direction is called by the nearest of three names. */
  private static final double NEARER = Math.sqrt(0.5);

  QualityLog(Trajectory trajectory, List<ScanQuality> scans, long startTime) {
    this(trajectory, scans, startTime, boundsOf(new Drift(trajectory, scans)));
  }

  String csv() {
    StringBuilder text =
        new StringBuilder(
            "time,status,fit,weakest_x,weakest_y,weakest_z,weakest_sigma,bound_10m,bound_100m\n");
    for (int i = 0; i < scans.size(); i++) {
      ScanQuality scan = scans.get(i);
      Vec3 weakest = scan.weakestDirection();
      text.append(Nanos.format(trajectory.time(i))).append(',').append(Figures.word(scan.status()));
      for (double value :
          new double[] {
            scan.fit(),
            weakest.x(),
            weakest.y(),
            weakest.z(),
            scan.weakestSigmaMetres(),
            bounds.over10()[i],
            bounds.over100()[i]
          }) {
        text.append(',').append(fourDecimals(value));
      }
      text.append('\n');
    }
    return text.toString();
  }

  Track track() {
    return new Track(
        trajectory,
        startTime,
        scans.stream().mapToDouble(ScanQuality::fit).toArray(),
        scans.stream().mapToDouble(ScanQuality::weakestSigmaMetres).toArray(),
        bounds,
        stretches());
  }

  private static Bounds boundsOf(Drift drift) {
    return new Bounds(drift.boundsOver(10), drift.boundsOver(100));
  }

  private List<Stretch> stretches() {
    double[] distances = trajectory.distances();
    List<Stretch> stretches = new ArrayList<>();
    for (int first = 0; first < scans.size(); ) {
      int last = first;
      if (scans.get(first).status() != Status.GOOD) {
        last = lastOfStretch(first);
        // The step into a stretch belongs to it.
        stretches.add(stretch(first, last, distances[last] - distances[Math.max(0, first - 1)]));
      }
      first = last + 1;
    }
    return stretches;
  }

  /** A stretch runs on over a few better scans, but never over a worse one. */
  private int lastOfStretch(int first) {
    Status status = scans.get(first).status();
    int last = first;
    for (int i = first + 1; i < scans.size() && i - last <= RECOVERY_SCANS; i++) {
      if (scans.get(i).status() == status) {
        last = i;
      } else if (scans.get(i).status() == Status.DOUBTFUL) {
        break;
      }
    }
    return last;
  }

  private Stretch stretch(int first, int last, double metres) {
    List<ScanQuality> members = scans.subList(first, last + 1);
    ScanQuality weakest =
        members.stream()
            .max(Comparator.comparingDouble(ScanQuality::weakestSigmaMetres))
            .orElseThrow();
    return new Stretch(
        members.getFirst().status() == Status.WEAK ? Stretch.Kind.WEAK : Stretch.Kind.DOUBTFUL,
        first,
        last,
        Nanos.toSeconds(trajectory.time(first) - startTime),
        Nanos.toSeconds(trajectory.time(last) - startTime),
        metres,
        members.stream().mapToDouble(ScanQuality::fit).min().orElseThrow(),
        name(weakest.weakestDirection(), first + members.indexOf(weakest)));
  }

  private Stretch.Direction name(Vec3 direction, int scan) {
    Vec3 from = trajectory.pose(Math.max(0, scan - 1)).translation();
    Vec3 travel = trajectory.pose(Math.min(scans.size() - 1, scan + 1)).translation().minus(from);
    if (Math.abs(direction.z()) > NEARER) {
      return Stretch.Direction.VERTICAL;
    }
    return Math.abs(direction.dot(travel)) >= NEARER * travel.norm()
        ? Stretch.Direction.FORWARD
        : Stretch.Direction.SIDEWAYS;
  }

  private static String fourDecimals(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(Math.round(value * 1e4), 4).toPlainString()
        : "";
  }
}
