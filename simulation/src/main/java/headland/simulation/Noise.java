package headland.simulation;

import headland.core.geometry.Vec3;

/** A seeded source of random values that are looked up, in any order, instead of drawn in turn. */
public record Noise(long seed) {
  /** A random walk is summed from periods of 1 s to 2048 s. */
  private static final int WALK_OCTAVES = 12;

  /** Makes the octaves' changes add up to a variance of about one per second. */
  private static final double WALK_SCALE = 0.8;

  /** An independent source for the named purpose. */
  public Noise fork(String purpose) {
    return fork(purpose.hashCode());
  }

  public Noise fork(long index) {
    return new Noise(bits(~index));
  }

  /** 64 random bits, by the SplitMix64 mixing function. */
  public long bits(long index) {
    long z = seed + (index + 1) * 0x9E3779B97F4A7C15L;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** Uniform from 0 up to 1. */
  public double uniform(long index) {
    return (bits(index) >>> 11) * 0x1p-53;
  }

  public double between(long index, double low, double high) {
    return low + (high - low) * uniform(index);
  }

  /** Uniform from -1 up to 1. */
  public double signed(long index) {
    return 2 * uniform(index) - 1;
  }

  /** Of either sign and a size from {@code low} to {@code high}: an error that is never absent. */
  public double eitherSign(long index, double low, double high) {
    double signed = signed(index);
    return Math.copySign(low + (high - low) * Math.abs(signed), signed);
  }

  /** Normal, with a standard deviation of one. */
  public double gaussian(long index) {
    long bits = bits(index);
    double radius = Math.sqrt(-2 * Math.log(((bits >>> 32) + 1) * 0x1p-32));
    return radius * Math.cos(Math.TAU * (bits & 0xFFFFFFFFL) * 0x1p-32);
  }

  public Vec3 gaussianVector(long index) {
    return new Vec3(gaussian(3 * index), gaussian(3 * index + 1), gaussian(3 * index + 2));
  }

  /** A smooth curve between -1 and 1 that forgets its value over a distance of about one. */
  public double smooth(double x) {
    long cell = (long) Math.floor(x);
    return blend(signed(cell), signed(cell + 1), x - cell);
  }

  /** A smooth surface between -1 and 1 that forgets its value over a distance of about one. */
  public double smooth(double x, double y) {
    long cell = (long) Math.floor(y);
    return blend(fork(cell).smooth(x), fork(cell + 1).smooth(x), y - cell);
  }

  /** A random walk from zero, whose variance grows by about one per second for half an hour. */
  public double walk(double seconds) {
    double sum = 0;
    for (int octave = 0; octave < WALK_OCTAVES; octave++) {
      Noise curve = fork(octave);
      double period = 1 << octave;
      sum += Math.sqrt(period) * (curve.smooth(seconds / period) - curve.smooth(0));
    }
    return WALK_SCALE * sum;
  }

  private static double blend(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
  }
}
