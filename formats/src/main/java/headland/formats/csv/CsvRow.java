package headland.formats.csv;

import static java.util.stream.Collectors.joining;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cells of one row. Numbers keep every digit, and what is not known is left empty. */
final class CsvRow {
  /** Where a spreadsheet would see a formula begin, also one that splits at semicolons or tabs. */
  private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]{0,64}[=+@-])");

  private final List<String> cells = new ArrayList<>();

  CsvRow(long time) {
    cells.add(Nanos.format(time));
  }

  List<String> list() {
    return cells;
  }

  /** A name from the recording. */
  CsvRow text(String text) {
    cells.add(FORMULA.matcher(text).replaceAll("$1'"));
    return this;
  }

  CsvRow numbers(double... values) {
    for (double value : values) {
      cells.add(Double.isNaN(value) ? "" : Double.toString(value));
    }
    return this;
  }

  CsvRow unknown(int count) {
    cells.addAll(Collections.nCopies(count, ""));
    return this;
  }

  CsvRow vector(Vec3 vector) {
    return numbers(vector.x(), vector.y(), vector.z());
  }

  CsvRow rotation(@Nullable Rotation q) {
    return q == null ? unknown(4) : numbers(q.x(), q.y(), q.z(), q.w());
  }

  CsvRow pose(@Nullable Pose pose) {
    return pose == null ? unknown(7) : vector(pose.translation()).rotation(pose.rotation());
  }

  CsvRow array(float[] values) {
    return array(values.length, i -> Float.toString(values[i]));
  }

  CsvRow array(double[] values) {
    return array(values.length, i -> Double.toString(values[i]));
  }

  CsvRow array(int[] values) {
    return array(values.length, i -> Integer.toString(values[i]));
  }

  /** One cell, since its length may change from row to row. */
  private CsvRow array(int length, IntFunction<String> value) {
    cells.add(IntStream.range(0, length).mapToObj(value).collect(joining(" ", "[", "]")));
    return this;
  }
}
