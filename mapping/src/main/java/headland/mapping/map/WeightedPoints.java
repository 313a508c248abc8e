package headland.mapping.map;

import java.util.Arrays;

/** A reusable list of points. A point's values lie side by side, since they are used together. */
final class WeightedPoints {
  static final int X = 0;
  static final int Y = 1;
  static final int Z = 2;
  static final int INTENSITY = 3;
  static final int WEIGHT = 4;
  static final int STRIDE = 5;

  float[] values = new float[0];
  int size;

  /** Makes room for {@code count} more points. */
  void reserve(int count) {
    int needed = (size + count) * STRIDE;
    if (needed > values.length) {
      values = Arrays.copyOf(values, 2 * needed);
    }
  }

  /** Adds the point that starts at {@code at} in {@code source}. There must be room. */
  void copy(float[] source, int at) {
    set(size++, source, at);
  }

  /** Overwrites a point with the one that starts at {@code at} in {@code source}. */
  void set(int index, float[] source, int at) {
    for (int value = 0; value < STRIDE; value++) {
      values[index * STRIDE + value] = source[at + value];
    }
  }

  void addAll(WeightedPoints more) {
    reserve(more.size);
    System.arraycopy(more.values, 0, values, size * STRIDE, more.size * STRIDE);
    size += more.size;
  }

  /** Adds a point, for which there must be room. */
  void add(float x, float y, float z, float intensity, float weight) {
    int at = size++ * STRIDE;
    values[at + X] = x;
    values[at + Y] = y;
    values[at + Z] = z;
    values[at + INTENSITY] = intensity;
    values[at + WEIGHT] = weight;
  }
}
