package headland.mapping.rigcheck;

/**
 * How the gyroscope's rates line up with the LiDAR's, whatever the mounting.
 *
 * @param offsetNanos what to add to a LiDAR time to get the same moment on the IMU's clock
 * @param unit the radians per second that a reading of one stands for
 */
record GyroMatch(long offsetNanos, double unit, DirectionFit rates) {
  static final long MAX_GAP_NANOS = 100_000_000;

  private static final int STEPS = 2;
  private static final int LEAST_LEGS = 40;

  /** A sound gyroscope accounts for nearly all of a turn, and the rest is the LiDAR's jitter. */
  private static final double LEAST_EXPLAINED = 0.6;

  /** Rates that vary by this many radians per second are motion, and no jitter. */
  private static final double LIVELY_RATE = 0.03;

  private static final double SCALE_TOLERANCE = 0.25;

  /** Another offset than none must leave less than this share unexplained of what none does. */
  private static final double CLEAR_GAIN = 0.8;

  /** At the offset that fits best. */
  static GyroMatch search(MotionLog log) {
    GyroMatch synchronous = at(0, log);
    GyroMatch best = at(OffsetSearch.best(log.legs(STEPS, STEPS), log.imu()), log);
    boolean clear = 1 - best.rates.explained() < CLEAR_GAIN * (1 - synchronous.rates.explained());
    return clear && best.rates.count() >= LEAST_LEGS ? best : synchronous;
  }

  static GyroMatch at(long offset, MotionLog log) {
    GyroMatch plain = at(offset, 1, log);
    boolean degrees = Math.abs(plain.rates.scale() / Math.toRadians(1) - 1) < SCALE_TOLERANCE;
    return degrees ? at(offset, Math.toRadians(1), log) : plain;
  }

  private static GyroMatch at(long offset, double unit, MotionLog log) {
    DirectionFit rates = new DirectionFit(true);
    for (Leg leg : log.legs(STEPS, STEPS)) {
      long from = leg.start().time() + offset;
      long to = leg.end().time() + offset;
      if (log.imu().covers(from, to, MAX_GAP_NANOS)) {
        rates.add(leg.turnRate(), log.imu().mean(from, to).angular().times(unit));
      }
    }
    return new GyroMatch(offset, unit, rates);
  }

  boolean isFound() {
    return rates.count() >= LEAST_LEGS
        && rates.explained() >= LEAST_EXPLAINED
        && Math.abs(rates.scale() - 1) < SCALE_TOLERANCE;
  }

  /** Whether the robot turned enough for a sound gyroscope to have been found. */
  boolean isRefuted() {
    return !isFound() && rates.count() >= LEAST_LEGS && rates.lidarSpread() > LIVELY_RATE;
  }
}
