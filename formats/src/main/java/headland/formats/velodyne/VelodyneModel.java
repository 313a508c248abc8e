package headland.formats.velodyne;

/** The sensors that are decoded, with the firing pattern and the angles of their design. */
enum VelodyneModel {
  VLP_16(16, 1, 0.002f),
  VLP_32C(32, 2, 0.004f);

  /** From one firing of every laser to the next. */
  static final int SEQUENCE_NANOS = 55_296;

  /** From one laser, or pair of lasers, to the next. */
  private static final int SHOT_NANOS = 2_304;

  private static final double[] VLP_32C_ELEVATION_DEGREES = {
    -25, -1, -1.667, -15.639, -11.31, 0, -0.667, -8.843, -7.254, 0.333, -0.333, -6.148, -5.333,
    1.333, 0.667, -4, -4.667, 1.667, 1, -3.667, -3.333, 3.333, 2.333, -2.667, -3, 7, 4.667, -2.333,
    -2, 15, 10.333, -1.333
  };

  private static final double[] VLP_32C_CLOCKWISE_DEGREES = {
    1.4, -4.2, 1.4, -1.4, 1.4, -1.4, 4.2, -1.4, 1.4, -4.2, 1.4, -1.4, 4.2, -1.4, 4.2, -1.4, 1.4,
    -4.2, 1.4, -4.2, 4.2, -1.4, 1.4, -1.4, 1.4, -1.4, 1.4, -4.2, 4.2, -1.4, 1.4, -1.4
  };

  private final int lasers;
  private final int lasersPerShot;
  private final float metresPerUnit;

  VelodyneModel(int lasers, int lasersPerShot, float metresPerUnit) {
    this.lasers = lasers;
    this.lasersPerShot = lasersPerShot;
    this.metresPerUnit = metresPerUnit;
  }

  float metresPerUnit() {
    return metresPerUnit;
  }

  /** How long the firings of one data block take. */
  int blockNanos() {
    return SEQUENCE_NANOS * VelodynePacket.CHANNELS / lasers;
  }

  /** When a channel of a data block fires, after the first. */
  int firingNanos(int channel) {
    return channel / lasers * SEQUENCE_NANOS + channel % lasers / lasersPerShot * SHOT_NANOS;
  }

  double elevation(int channel) {
    int laser = channel % lasers;
    return Math.toRadians(
        this == VLP_32C ? VLP_32C_ELEVATION_DEGREES[laser] : laser % 2 == 0 ? laser - 15 : laser);
  }

  /** By how much a channel's beam is ahead of the head, clockwise from above. */
  double lead(int channel) {
    return this == VLP_32C ? Math.toRadians(VLP_32C_CLOCKWISE_DEGREES[channel]) : 0;
  }
}
