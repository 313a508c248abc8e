package headland.mapping.atlas;

import java.util.Arrays;

/**
 * A square of complex numbers, as rows of x. The Fourier transform works on whole rows at a time,
 * which the JIT compiler vectorises, and leaves its result transposed and in bit-reversed order,
 * which neither a product of spectra nor the way back minds.
 */
final class Raster {
  static final int SIDE = 128;

  private static final int BITS = Integer.numberOfTrailingZeros(SIDE);
  private static final float[] COSINES = new float[SIDE / 2];
  private static final float[] SINES = new float[SIDE / 2];

  static {
    for (int k = 0; k < SIDE / 2; k++) {
      COSINES[k] = (float) Math.cos(2 * Math.PI * k / SIDE);
      SINES[k] = (float) Math.sin(2 * Math.PI * k / SIDE);
    }
  }

  final float[][] real = new float[SIDE][SIDE];
  final float[][] imaginary = new float[SIDE][SIDE];

  /** The cycles across the square of a spectrum's row (along x) or column (along y). */
  static int frequency(int index) {
    return Integer.reverse(index) >> (Integer.SIZE - BITS);
  }

  /** One part's value at a place in cells from the centre, which must be within the disc. */
  static float between(float[][] part, float x, float y) {
    int column = (int) (x + SIDE / 2);
    int row = (int) (y + SIDE / 2);
    float right = x + SIDE / 2 - column;
    float[] below = part[row];
    float[] above = part[row + 1];
    float first = below[column] + right * (below[column + 1] - below[column]);
    float second = above[column] + right * (above[column + 1] - above[column]);
    return first + (y + SIDE / 2 - row) * (second - first);
  }

  void toSpectrum() {
    splitRows();
    transpose();
    splitRows();
  }

  /** Undoes {@link #toSpectrum}, but for a factor of the number of cells. */
  void fromSpectrum() {
    joinRows();
    transpose();
    joinRows();
  }

  void clear() {
    for (int row = 0; row < SIDE; row++) {
      Arrays.fill(real[row], 0);
      Arrays.fill(imaginary[row], 0);
    }
  }

  /** Adds the spectrum whose transform says how well {@code moved} fits at each shift. */
  void addCorrelation(Raster fixed, Raster moved) {
    for (int row = 0; row < SIDE; row++) {
      addProducts(
          fixed.real[row],
          moved.real[row],
          1,
          fixed.imaginary[row],
          moved.imaginary[row],
          real[row]);
      addProducts(
          fixed.imaginary[row],
          moved.real[row],
          -1,
          fixed.real[row],
          moved.imaginary[row],
          imaginary[row]);
    }
  }

  float power() {
    float sum = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
      sum += power(cell / SIDE, cell % SIDE);
    }
    return sum;
  }

  float power(int row, int column) {
    return real[row][column] * real[row][column] + imaginary[row][column] * imaginary[row][column];
  }

  private static void addProducts(
      float[] a, float[] b, float sign, float[] c, float[] d, float[] sum) {
    for (int i = 0; i < SIDE; i++) {
      sum[i] += a[i] * b[i] + sign * c[i] * d[i];
    }
  }

  private void splitRows() {
    for (int half = SIDE / 2; half > 0; half /= 2) {
      for (int row = 0; row < SIDE; row++) {
        if ((row & half) == 0) {
          int k = row % half * (SIDE / 2 / half);
          butterfly(real[row], real[row + half]);
          butterfly(imaginary[row], imaginary[row + half]);
          turn(real[row + half], imaginary[row + half], COSINES[k], -SINES[k]);
        }
      }
    }
  }

  private void joinRows() {
    for (int half = 1; half < SIDE; half *= 2) {
      for (int row = 0; row < SIDE; row++) {
        if ((row & half) == 0) {
          int k = row % half * (SIDE / 2 / half);
          turn(real[row + half], imaginary[row + half], COSINES[k], SINES[k]);
          butterfly(real[row], real[row + half]);
          butterfly(imaginary[row], imaginary[row + half]);
        }
      }
    }
  }

  private static void butterfly(float[] a, float[] b) {
    for (int i = 0; i < SIDE; i++) {
      float difference = a[i] - b[i];
      a[i] += b[i];
      b[i] = difference;
    }
  }

  private static void turn(float[] x, float[] y, float cos, float sin) {
    for (int i = 0; i < SIDE; i++) {
      float turned = cos * x[i] - sin * y[i];
      y[i] = sin * x[i] + cos * y[i];
      x[i] = turned;
    }
  }

  private void transpose() {
    for (float[][] part : new float[][][] {real, imaginary}) {
      for (int row = 1; row < SIDE; row++) {
        float[] values = part[row];
        for (int column = 0; column < row; column++) {
          float value = values[column];
          values[column] = part[column][row];
          part[column][row] = value;
        }
      }
    }
  }
}
