package headland.formats.geo;

import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.formats.text.NamedTable;
import headland.formats.text.Row;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The columns, if a table has any, that say how far each fix claims to be trusted. */
final class CovarianceColumns {
  /** The usual words for a standard deviation. */
  static final String SIGMA = "(sigma|sd|std|stddev|stdev|rms|accuracy|acc)";

  private static final String[] ELEMENTS = {"ee", "en", "eu", "en", "nn", "nu", "eu", "nu", "uu"};

  /** Satellites are only ever above, so heights are about this much worse than positions. */
  private static final double VERTICAL_FACTOR = 2;

  private final int[] matrix;
  private final int type;
  private final int[] sigmas;
  private final double[] metresPerUnit;

  CovarianceColumns(NamedTable table) {
    matrix =
        IntStream.range(0, ELEMENTS.length)
            .map(i -> table.find("cov" + ELEMENTS[i], "(field)?positioncovariance" + i))
            .toArray();
    type = table.find("(field)?positioncovariancetype");
    String horizontal = sigma("h|horizontal|xy") + "|eph|" + SIGMA;
    sigmas =
        Stream.of(
                table.find(sigma("e|east|easting|lon|longitude"), sigma("x"), horizontal),
                table.find(sigma("n|north|northing|lat|latitude"), sigma("y"), horizontal),
                table.find(
                    sigma("u|up|v|vertical|alt|altitude|height|elevation") + "|epv", sigma("z")))
            .mapToInt(Integer::intValue)
            .toArray();
    metresPerUnit = IntStream.of(sigmas).mapToDouble(table::metresPerUnit).toArray();
  }

  /** East, north and up. Unless the row gives all three, a variance is zero or NaN. */
  Mat3 read(Row row) {
    if (matrix[0] >= 0) {
      double[] values =
          IntStream.of(matrix).mapToDouble(i -> i < 0 ? 0 : row.numberOrNaN(i)).toArray();
      boolean unknown = row.numberOrNaN(type) == 0;
      return unknown
          ? Mat3.ZERO
          : new Mat3(Vec3.of(values, 0), Vec3.of(values, 3), Vec3.of(values, 6));
    }
    double east = variance(row, 0);
    double north = variance(row, 1);
    double up =
        sigmas[2] < 0
            ? VERTICAL_FACTOR * VERTICAL_FACTOR * Math.max(east, north)
            : variance(row, 2);
    return Mat3.diagonal(new Vec3(east, north, up));
  }

  private double variance(Row row, int axis) {
    double sigma = Math.max(0, row.numberOrNaN(sigmas[axis]) * metresPerUnit[axis]);
    return sigma * sigma;
  }

  /** An {@code acc_x} is an acceleration, though an {@code hAcc} is an accuracy. */
  private static String sigma(String axis) {
    return "(?!acc[xyzenu]$|[xyz]acc$)(%s(%s)|(%s)%s)".formatted(SIGMA, axis, axis, SIGMA);
  }
}
