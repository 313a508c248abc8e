package headland.formats.cloud;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;

/** The header of a binary PLY or PCD file whose fields are all floating-point numbers. */
record FloatHeader(List<Column> columns, long count, String comment) {
  /** A float32, or if {@code wide} a float64. */
  record Column(String name, boolean wide) {}

  String ply() {
    return """
    ply
    format binary_little_endian 1.0
    comment %s
    element vertex %s
    %s
    end_header
    """
        .formatted(
            comment,
            count,
            each("\n", c -> "property " + (c.wide ? "double " : "float ") + c.name));
  }

  String pcd() {
    return """
    # .PCD v0.7 - %1$s
    VERSION 0.7
    FIELDS %3$s
    SIZE %4$s
    TYPE %5$s
    COUNT %6$s
    WIDTH %2$s
    HEIGHT 1
    VIEWPOINT 0 0 0 1 0 0 0
    POINTS %2$s
    DATA binary
    """
        .formatted(
            comment,
            count,
            each(" ", Column::name),
            each(" ", column -> column.wide ? "8" : "4"),
            each(" ", _ -> "F"),
            each(" ", _ -> "1"));
  }

  private String each(String separator, Function<Column, String> word) {
    return columns.stream().map(word).collect(joining(separator));
  }
}
