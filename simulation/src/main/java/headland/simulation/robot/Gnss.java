package headland.simulation.robot;

import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.GnssFix.Status;
import headland.core.message.Message;
import headland.simulation.Noise;
import java.util.function.LongFunction;
import java.util.function.Predicate;

/**
 * An RTK receiver. It is right to centimetres under open sky. Under cover it passes through spells
 * of false fixes, drifting float solutions and outages, and reports far less error than it has.
 */
public final class Gnss implements Sensor {
  private static final double PERIOD = 0.125;
  private static final double LATENCY = 0.06;
  private static final double FIXED_ERROR = 0.012;
  private static final double FIXED_CLAIM = 0.014;
  private static final double FALSE_FIX_ERROR = 0.8;
  private static final double FLOAT_ERROR = 2.5;
  private static final double FLOAT_CLAIM = 0.2;
  private static final double VERTICAL_FACTOR = 2;

  /** A true fix needs this many seconds of open sky, and outlasts as many under cover. */
  private static final int SETTLING_SECONDS = 4;

  private static final double SPELL_SECONDS = 40;
  private static final double FALSE_FIX_SHARE = 0.55;
  private static final double OUTAGE_SHARE = 0.07;

  private static final double EQUATORIAL_RADIUS = 6378137;
  private static final double ECCENTRICITY_SQUARED = 6.69437999014e-3;

  private final Motion motion;
  private final Site site;
  private final Vec3 antenna;
  private final Predicate<Vec3> covered;
  private final Schedule schedule;
  private final Noise noise;

  /**
   * Mounts the receiver.
   *
   * @param antenna in the base's frame
   * @param covered whether a place in the site's frame is under cover
   */
  public Gnss(
      Motion motion, Site site, Vec3 antenna, Predicate<Vec3> covered, long epoch, Noise noise) {
    this.motion = motion;
    this.site = site;
    this.antenna = antenna;
    this.covered = covered;
    this.noise = noise;
    double clockOffset = noise.between(0, 0.01, 0.03);
    schedule = Schedule.over(motion, epoch, 0.031, PERIOD, clockOffset, LATENCY, noise);
  }

  @Override
  public Schedule schedule() {
    return schedule;
  }

  @Override
  public LongFunction<Message> open() {
    return this::measure;
  }

  private GnssFix measure(long index) {
    double seconds = schedule.seconds(index);
    long time = schedule.stamp(seconds);
    Vec3 hiss = noise.fork("hiss").gaussianVector(index).times(0.5);
    Vec3 error = hiss.plus(wander("fixed", seconds / 10)).times(FIXED_ERROR);
    if (!covered.test(antennaAt(Math.max(0, seconds - SETTLING_SECONDS)))) {
      return fix(time, seconds, Status.GROUND_AUGMENTED, error, FIXED_CLAIM);
    }
    double spells = seconds / SPELL_SECONDS;
    Noise spell = noise.fork((long) (spells + 0.4 * noise.fork("spells").smooth(spells) + 1));
    double kind = spell.uniform(-1);
    if (kind < OUTAGE_SHARE) {
      return new GnssFix(time, Status.NO_FIX, 0, 0, Double.NaN, Mat3.ZERO);
    } else if (kind < OUTAGE_SHARE + FALSE_FIX_SHARE) {
      Vec3 offset = spell.gaussianVector(0).plus(wander("multipath", seconds / 15).times(0.2));
      Vec3 wrong = error.plus(offset.times(FALSE_FIX_ERROR));
      return fix(time, seconds, Status.GROUND_AUGMENTED, wrong, FIXED_CLAIM);
    }
    Vec3 drift = wander("float", seconds / 45).plus(wander("multipath", seconds / 3).times(0.1));
    Vec3 wrong = error.plus(drift.times(FLOAT_ERROR));
    return fix(time, seconds, Status.SATELLITE_AUGMENTED, wrong, FLOAT_CLAIM);
  }

  private Vec3 wander(String cause, double at) {
    Noise curves = noise.fork(cause);
    return new Vec3(
        curves.fork(0).smooth(at), curves.fork(1).smooth(at), curves.fork(2).smooth(at));
  }

  private Vec3 antennaAt(double seconds) {
    return motion.siteFromBase(seconds).apply(antenna);
  }

  /** Converts by the ellipsoid's curvature to second order: within a millimetre across a farm. */
  private GnssFix fix(long time, double seconds, Status status, Vec3 error, double claim) {
    Mat3 stretch = Mat3.diagonal(new Vec3(1, 1, VERTICAL_FACTOR));
    Vec3 local = site.worldFromSite().apply(antennaAt(seconds)).plus(stretch.times(error));
    double origin = Math.toRadians(site.latitudeDegrees());
    double shrink = 1 - ECCENTRICITY_SQUARED * Math.pow(Math.sin(origin), 2);
    double eastRadius = EQUATORIAL_RADIUS / Math.sqrt(shrink);
    double northRadius = eastRadius * (1 - ECCENTRICITY_SQUARED) / shrink;
    double height = site.height() + local.z();
    double eastDrop = local.x() * local.x() / (2 * eastRadius);
    double latitude = origin + (local.y() - eastDrop * Math.tan(origin)) / (northRadius + height);
    double eastward = local.x() / ((eastRadius + height) * Math.cos(latitude));
    return new GnssFix(
        time,
        status,
        Math.toDegrees(latitude),
        site.longitudeDegrees() + Math.toDegrees(eastward),
        height + eastDrop + local.y() * local.y() / (2 * northRadius),
        stretch.times(stretch).times(claim * claim));
  }
}
