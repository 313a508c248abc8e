package headland.report.map;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.report.plot.Axis;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Draws the report's pictures of a map as its points stream past, in a fixed amount of memory. */
public final class MapViews {
  /** Around the path, in voxels: 8 m at 5 cm, as far as the map is dense. */
  private static final double MARGIN = 160;

  /** Of the path's extent: on a long path, the labels at its ends need more room. */
  private static final double LABEL_MARGIN = 0.05;

  /** Width over height, at which a plan as wide as the page still fits a screen. */
  private static final double LEAST_ASPECT = 1.5;

  /** Twice the page's width, for fine screens; and an area that keeps the page near a megabyte. */
  private static final double MAX_SIDE_PIXELS = 2200;

  private static final double MAX_PIXELS = 2e6;

  /** Of the close-up, in voxels. The plan of a path much longer is too small to show plants. */
  private static final double CLOSE_UP_LENGTH = 1000;

  /** In voxels: 3 m across takes in a hoop, and 2.4 m along takes in the row on either side. */
  private static final double ACROSS_THICKNESS = 60;

  private static final double ALONG_THICKNESS = 48;

  private static final double THINNEST_LAYER_METRES = 0.1;
  private static final double LAYER_VOXELS = 1.5;

  private final double voxelMetres;
  private final Pose viewFromWorld;
  private final List<Vec3> path;
  private final List<Mark> marks;

  /** The path, and that of an earlier map. */
  private final List<Vec3> driven;

  private final PlanView plan;
  private final Optional<PlanView> closeUp;
  private final SectionView across;
  private final SectionView along;
  private long points;

  /** For the map made along {@code trajectory}, with one point per voxel of this size. */
  public MapViews(Trajectory trajectory, double voxelMetres, List<Mark> marks) {
    this.voxelMetres = voxelMetres;
    viewFromWorld = RowFrame.viewFromWorld(trajectory);
    path =
        trajectory.poses().stream().map(p -> viewFromWorld.apply(p.pose().translation())).toList();
    this.marks = marks.stream().map(mark -> mark.in(viewFromWorld)).toList();
    Stream<Vec3> earlier =
        this.marks.stream()
            .filter(mark -> mark.kind() == Mark.Kind.EARLIER)
            .flatMap(mark -> mark.points().stream());
    driven = Stream.concat(path.stream(), earlier).toList();
    Axis x = extent(0);
    Axis y = extent(1);
    double margin = Math.max(MARGIN * voxelMetres, LABEL_MARGIN * Math.max(x.length(), y.length()));
    double height = y.length() + 2 * margin;
    double width = Math.max(x.length() + 2 * margin, LEAST_ASPECT * height);
    plan = planOf(x.resized(width), y.resized(height));
    double length = CLOSE_UP_LENGTH * voxelMetres;
    Axis nearby = new Axis(-length / 2, length / 2);
    closeUp =
        Math.max(x.length(), y.length()) > 1.5 * length
            ? Optional.of(planOf(nearby, nearby.resized(2 * MARGIN * voxelMetres)))
            : Optional.empty();
    across = new SectionView(voxelMetres, ACROSS_THICKNESS * voxelMetres, slopeAtOrigin());
    along = new SectionView(voxelMetres, ALONG_THICKNESS * voxelMetres, 0);
  }

  /** Draws points whose coordinates in the world count from {@code origin}. */
  public void add(Cloud cloud, Vec3 origin) {
    points += cloud.size();
    Cloud seen = cloud.transformed(new Pose(viewFromWorld.rotation(), viewFromWorld.apply(origin)));
    plan.add(seen);
    closeUp.ifPresent(view -> view.add(seen));
    across.add(seen.y(), seen.z(), seen.x(), seen.size());
    along.add(seen.x(), seen.z(), seen.y(), seen.size());
  }

  /** How many points were added. */
  public long points() {
    return points;
  }

  public double voxelMetres() {
    return voxelMetres;
  }

  /** The finished pictures, and the words and figures of their captions. */
  record Drawn(
      Picture plan,
      Optional<Picture> closeUp,
      Optional<Picture> corrections,
      Picture across,
      Picture along,
      boolean roofed,
      String topHeight,
      String heightColours,
      String acrossThickness,
      String alongThickness,
      long headingDegrees) {}

  Drawn draw(List<Stretch> stretches) {
    Storey storey = Storey.of(plan, path);
    PlanOverlay overlay =
        new PlanOverlay(path, stretches, marks, SectionView.HALF_WIDTH * voxelMetres);
    return new Drawn(
        overlay.over(plan.canvas(), plan.png(storey)),
        closeUp.map(view -> overlay.over(view.canvas(), view.png(storey))),
        overlay.corrections(plan.canvas()),
        across.picture(),
        along.picture(),
        storey.roofed(),
        Figures.length((storey.top() - storey.ground()) * plan.layerMetres()),
        Ramp.HEIGHT.css(),
        Figures.length(ACROSS_THICKNESS * voxelMetres),
        Figures.length(ALONG_THICKNESS * voxelMetres),
        Math.round(-Math.toDegrees(viewFromWorld.rotation().yaw())));
  }

  /** The least-squares rise of the path per metre along x, near the sections. */
  private double slopeAtOrigin() {
    double rise = 0;
    double run = voxelMetres;
    for (Vec3 point : path) {
      if (point.norm() < ACROSS_THICKNESS * voxelMetres) {
        rise += point.x() * point.z();
        run += point.x() * point.x();
      }
    }
    return rise / run;
  }

  private Axis extent(int axis) {
    DoubleSummaryStatistics span =
        driven.stream().mapToDouble(p -> p.get(axis)).summaryStatistics();
    return new Axis(span.getMin(), span.getMax() + voxelMetres);
  }

  private PlanView planOf(Axis x, Axis y) {
    double fitting =
        Math.max(
            Math.max(x.length(), y.length()) / MAX_SIDE_PIXELS,
            Math.sqrt(x.length() * y.length() / MAX_PIXELS));
    return new PlanView(
        Canvas.covering(x, y, Math.max(voxelMetres, fitting)),
        Math.max(THINNEST_LAYER_METRES, LAYER_VOXELS * voxelMetres),
        driven);
  }
}
