package headland.report.map;

import headland.core.geometry.Vec3;
import headland.report.plot.Polyline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * What is drawn over a plan: the path coloured by status, its ends, and where the sections are cut.
 *
 * @param sectionReach how far each section extends from the origin, in metres
 */
record PlanOverlay(
    List<Vec3> path, List<Stretch> stretches, List<Mark> marks, double sectionReach) {

  Picture over(Canvas canvas, String png) {
    double[] columns = path.stream().mapToDouble(point -> canvas.column(point.x())).toArray();
    double[] rows = path.stream().mapToDouble(point -> canvas.row(point.y())).toArray();

    String cut =
        Polyline.pathData(
            new double[] {canvas.column(0), canvas.column(0)},
            new double[] {canvas.row(sectionReach), canvas.row(-sectionReach)});
    String whole = Polyline.pathData(columns, rows);
    List<Picture.Stroke> strokes = new ArrayList<>();
    strokes.add(new Picture.Stroke("cut", cut));
    strokes.add(stroke(Mark.Kind.EARLIER, canvas));
    strokes.add(new Picture.Stroke("casing", whole));
    strokes.add(new Picture.Stroke("good", whole));
    for (Stretch.Kind kind : Stretch.Kind.values()) {
      strokes.add(
          new Picture.Stroke(Figures.word(kind), Polyline.pathData(columns, only(kind, rows))));
    }
    return new Picture(canvas, png, strokes, pins(canvas));
  }

  /** The bare path with its loops and fixes, if it has any. */
  Optional<Picture> corrections(Canvas canvas) {
    if (marks.stream().allMatch(mark -> mark.kind() == Mark.Kind.EARLIER)) {
      return Optional.empty();
    }
    List<Picture.Stroke> strokes =
        new ArrayList<>(List.of(new Picture.Stroke("bare", pathData(path, canvas))));
    Arrays.stream(Mark.Kind.values()).forEach(kind -> strokes.add(stroke(kind, canvas)));
    return Optional.of(
        new Picture(
            canvas, Ramp.HEIGHT.png(canvas, new byte[canvas.pixels()]), strokes, pins(canvas)));
  }

  private List<Picture.Pin> pins(Canvas canvas) {
    return List.of(
        canvas.pin("end", "End", path.getLast().x(), path.getLast().y()),
        canvas.pin("start", "Start", path.getFirst().x(), path.getFirst().y()));
  }

  /** Each line ends in one of no length, so that a single point shows as a dot. */
  private Picture.Stroke stroke(Mark.Kind kind, Canvas canvas) {
    String data =
        marks.stream()
            .filter(mark -> mark.kind() == kind)
            .map(mark -> pathData(mark.points(), canvas) + "h0")
            .collect(Collectors.joining());
    return new Picture.Stroke(Figures.word(kind), data);
  }

  private static String pathData(List<Vec3> points, Canvas canvas) {
    return Polyline.pathData(
        points.stream().mapToDouble(point -> canvas.column(point.x())).toArray(),
        points.stream().mapToDouble(point -> canvas.row(point.y())).toArray());
  }

  /** The values within stretches of this kind, and the step into each; NaN elsewhere. */
  private double[] only(Stretch.Kind kind, double[] values) {
    double[] kept = new double[values.length];
    Arrays.fill(kept, Double.NaN);
    for (Stretch stretch : stretches) {
      if (stretch.kind() == kind) {
        int first = Math.max(0, stretch.firstScan() - 1);
        System.arraycopy(values, first, kept, first, stretch.lastScan() + 1 - first);
      }
    }
    return kept;
  }
}
