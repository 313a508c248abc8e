package headland.mapping.odometry;

import headland.core.geometry.Mat3;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.odometry.ScanQuality.Status;
import java.util.Arrays;
import java.util.List;

/**
 * How far the LiDAR's position at one scan may be off, as seen from its pose at an earlier one. An
 * error in the rig, which odometry cannot see, comes on top.
 *
 * <p>The filter takes its map for the truth, so its own covariance does not grow with distance.
 * This adds up what does: an error of scale, a random walk of the attitude, and a possible slip at
 * each doubtful scan, each in proportion to how weakly the scans were held. The factors are fitted
 * to simulated polytunnels.
 */
public final class Drift {
  /** A pose's jitter, in its scan's weakest deviations: with an IMU, and without. */
  private static final double JITTER = 0.25;

  private static final double UNAIDED_JITTER = 1;

  /** A weak scan leans on its prediction, and does not jitter more than this. */
  private static final double MAX_JITTER_METRES = 0.03;

  /** The error of any one attitude, and the share of its scan's deviation that adds to it. */
  private static final double ATTITUDE_RADIANS = 4.5e-4;

  private static final double ATTITUDE_SHARE = 0.15;

  /** The walk of the attitude over the root of a metre, in its scan's deviations. */
  private static final double TURN_WALK = 0.075;

  private static final double UNAIDED_TURN_WALK = 0.24;

  /** The error of scale for each metre of the weakest deviation, up to that of bare wheels. */
  private static final double SCALE_PER_METRE = 0.04;

  private static final double MAX_SCALE = 0.05;

  /** What a doubtful scan may have slipped by. */
  private static final double SLIP_METRES = 0.3;

  /** And further, in metres per second of the time since the scan before it. */
  private static final double SLIP_SPEED = 0.5;

  private static final double SLIP_RADIANS = 0.01;

  /** Most doubtful scans slip by this share of the above. */
  private static final double USUAL_SLIP = 0.1;

  /** An error of scale stays the same for about a row. */
  private static final double SCALE_METRES = 150;

  /** The walk of the position over the root of a metre, in its scan's jitter. */
  private static final double SHIFT_WALK = 0.5;

  /** The 95th percentile of the standard normal distribution. */
  private static final double Z95 = 1.645;

  private final Trajectory trajectory;
  private final List<ScanQuality> scans;

  // Running sums, so that any stretch costs the same. Turns are weighted by their variance.
  private final double[] slips;
  private final double[] walks;
  private final double[] turns;
  private final Vec3[] turnPlaces;
  private final Mat3[] turnSpreads;
  private final Vec3[] stretched;

  /** Takes the odometry's poses, and the quality of each. */
  public Drift(Trajectory trajectory, List<ScanQuality> scans) {
    this.trajectory = trajectory;
    this.scans = List.copyOf(scans);
    int size = trajectory.size();
    slips = new double[size];
    walks = new double[size];
    turns = new double[size];
    turnPlaces = new Vec3[size];
    turnSpreads = new Mat3[size];
    stretched = new Vec3[size];
    turnPlaces[0] = Vec3.ZERO;
    turnSpreads[0] = Mat3.ZERO;
    stretched[0] = Vec3.ZERO;
    for (int i = 1; i < size; i++) {
      ScanQuality scan = scans.get(i);
      Vec3 step = place(i).minus(place(i - 1));
      double seconds = Nanos.toSeconds(trajectory.time(i) - trajectory.time(i - 1));
      int slip = scan.status() == Status.DOUBTFUL ? 1 : 0;
      double walk = (scan.inertial() ? TURN_WALK : UNAIDED_TURN_WALK) * scan.attitudeSigmaRadians();
      double turn = walk * walk * step.norm() + slip * SLIP_RADIANS * SLIP_RADIANS;
      double scale = Math.min(SCALE_PER_METRE * scan.weakestSigmaMetres(), MAX_SCALE);
      slips[i] = slips[i - 1] + slip * Math.pow(SLIP_METRES + SLIP_SPEED * seconds, 2);
      walks[i] = walks[i - 1] + SHIFT_WALK * SHIFT_WALK * jitterVariance(i) * step.norm();
      turns[i] = turns[i - 1] + turn;
      turnPlaces[i] = turnPlaces[i - 1].plus(place(i).times(turn));
      turnSpreads[i] = turnSpreads[i - 1].plus(Mat3.outer(place(i), place(i)).times(turn));
      stretched[i] = stretched[i - 1].plus(step.times(scale));
    }
  }

  /**
   * The covariance of the position at scan {@code to} given the pose at {@code from}, in the world.
   */
  public Mat3 covariance(int from, int to) {
    Vec3 end = place(to);
    Vec3 way = end.minus(place(from));
    double tilt =
        Math.hypot(ATTITUDE_RADIANS, ATTITUDE_SHARE * scans.get(from).attitudeSigmaRadians());
    // Each turn swings the end about its own place: sum the squares of those arms.
    Mat3 mixed = Mat3.outer(end, turnPlaces[to].minus(turnPlaces[from]));
    Mat3 arms =
        Mat3.outer(end, end)
            .times(turns[to] - turns[from])
            .minus(mixed.plus(mixed.transpose()))
            .plus(turnSpreads[to].minus(turnSpreads[from]))
            .plus(Mat3.outer(way, way).times(tilt * tilt));
    Vec3 stretch = stretched[to].minus(stretched[from]);
    double anyDirection = jitterVariance(from) + jitterVariance(to) + slips[to] - slips[from];
    return Mat3.IDENTITY
        .times(anyDirection + arms.trace())
        .minus(arms)
        .plus(Mat3.outer(stretch, stretch));
  }

  /**
   * The variance of the attitude about each axis at scan {@code to}, given that at {@code from}.
   */
  public double turnVariance(int from, int to) {
    return turns[to] - turns[from];
  }

  /**
   * The covariance of the shift over a short leg, in the world, for a chain of legs whose errors
   * are taken as independent. Its turn is apart. A doubtful scan counts with its usual slip, and a
   * robust kernel must allow for the rare large one.
   */
  public Mat3 legCovariance(int from, int to) {
    Vec3 stretch = stretched[to].minus(stretched[from]);
    double metres = Math.max(1, place(to).distanceTo(place(from)));
    return Mat3.IDENTITY
        .times(USUAL_SLIP * USUAL_SLIP * (slips[to] - slips[from]) + walks[to] - walks[from])
        .plus(Mat3.outer(stretch, stretch).times(SCALE_METRES / metres));
  }

  /** The distance in metres that this error stays within 95 times in 100. */
  public double bound(int from, int to) {
    // The squared length is nearly a scaled chi-square, whose cube root is nearly normal.
    Mat3 covariance = covariance(from, to);
    double mean = covariance.trace();
    double spread = 2 * covariance.times(covariance).trace() / (9 * mean * mean);
    return mean > 0 ? Math.sqrt(mean * Math.pow(1 - spread + Z95 * Math.sqrt(spread), 3)) : 0;
  }

  /** For each scan, the bound over the last {@code metres} of path; NaN until it is that long. */
  public double[] boundsOver(double metres) {
    double[] distances = trajectory.distances();
    double[] bounds = new double[distances.length];
    Arrays.fill(bounds, Double.NaN);
    for (int to = 0, from = -1; to < bounds.length; to++) {
      while (from + 1 < to && distances[to] - distances[from + 1] >= metres) {
        from++;
      }
      if (from >= 0) {
        bounds[to] = bound(from, to);
      }
    }
    return bounds;
  }

  private double jitterVariance(int index) {
    ScanQuality scan = scans.get(index);
    double jitter = (scan.inertial() ? JITTER : UNAIDED_JITTER) * scan.weakestSigmaMetres();
    return Math.pow(Math.min(jitter, MAX_JITTER_METRES), 2);
  }

  private Vec3 place(int index) {
    return trajectory.pose(index).translation();
  }
}
