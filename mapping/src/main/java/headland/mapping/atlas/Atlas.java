package headland.mapping.atlas;

import headland.core.Median;
import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.mapping.map.MapBuilder;
import headland.mapping.odometry.Course;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The views along a path, in patches that can be searched. It holds their poses, and fetches their
 * points when it needs them. Used by one thread at a time.
 */
public final class Atlas {
  /** A patch sees 64 cells each way, and a robot sees well for about 40 beyond its path. */
  private static final double SPAN_CELLS = 48;

  /** A cell is as wide as this many voxels of a map of the same scene. */
  private static final double CELL_VOXELS = 5;

  /** Two passes that are nearer than this see the same. */
  private static final double SAME_PATH_CELLS = 3;

  private static final int SAMPLED_VIEWS = 15;

  private final double cellMetres;
  private final IntFunction<Cloud> points;
  private final List<StampedPose> poses = new ArrayList<>();
  private final List<Span> spans = new ArrayList<>();

  /** By the first view of their span. They take 0.6 MB each, and can be made again. */
  private final Map<Integer, SoftReference<Patch>> patches = new HashMap<>();

  private double spanMetres = Double.POSITIVE_INFINITY;

  /**
   * Starts empty.
   *
   * @param points of each view by its number, in the LiDAR's frame
   */
  public Atlas(double cellMetres, IntFunction<Cloud> points) {
    this.cellMetres = cellMetres;
    this.points = points;
  }

  /** An atlas of the views taken at these times, with a cut wherever the track was in doubt. */
  public static Atlas along(
      Course course, List<Long> times, double cellMetres, IntFunction<Cloud> points) {
    Atlas atlas = new Atlas(cellMetres, points);
    for (int i = 0; i < times.size(); i++) {
      if (i > 0 && course.hasDoubtBetween(times.get(i - 1), times.get(i))) {
        atlas.cut();
      }
      atlas.add(course.worldFromLidar().poses().get(course.scanAt(times.get(i))));
    }
    return atlas;
  }

  /** The cell that suits the scene of some views: 25 cm in a polytunnel, 0.5 or 1 m outside. */
  public static double cellMetresFor(int views, IntFunction<Cloud> points) {
    IntStream some =
        IntStream.iterate(
            0, view -> view < views, view -> view + Math.ceilDiv(views, SAMPLED_VIEWS));
    return CELL_VOXELS
        * Median.of(some.mapToObj(points).mapToDouble(MapBuilder::voxelMetresFor))
            .orElse(MapBuilder.FINEST_VOXEL_METRES);
  }

  /** Adds the next view, by the LiDAR's pose in a world whose z axis is roughly up. */
  public void add(StampedPose worldFromLidar) {
    if (!poses.isEmpty()) {
      spanMetres += worldFromLidar.pose().translation().distanceTo(position(size() - 1));
    }
    int first = size();
    if (spanMetres < SPAN_CELLS * cellMetres) {
      first = spans.removeLast().first();
      patches.remove(first);
    } else {
      spanMetres = 0;
    }
    poses.add(worldFromLidar);
    spans.add(new Span(first, size()));
  }

  /** Starts a new patch with the next view, as where the odometry may have slipped. */
  public void cut() {
    spanMetres = Double.POSITIVE_INFINITY;
  }

  public double cellMetres() {
    return cellMetres;
  }

  public int size() {
    return poses.size();
  }

  public List<Span> spans() {
    return List.copyOf(spans);
  }

  /** The spans that are worth searching: of ground driven many times, only the latest two. */
  public List<Span> distinctSpans() {
    List<Span> kept = new ArrayList<>();
    for (Span span : spans.reversed()) {
      if (IntStream.of(span.first(), span.middle(), span.end() - 1)
          .anyMatch(view -> near(kept, position(view), SAME_PATH_CELLS * cellMetres).size() < 2)) {
        kept.add(span);
      }
    }
    return kept.reversed();
  }

  public StampedPose pose(int view) {
    return poses.get(view);
  }

  public View view(int view) {
    return new View(pose(view).time(), pose(view).pose(), points.apply(view));
  }

  public Vec3 position(int view) {
    return pose(view).pose().translation();
  }

  /** The view of a span that was taken nearest to a point. */
  public int nearest(Span span, Vec3 point) {
    return span.views()
        .reduce((a, b) -> position(a).distanceTo(point) <= position(b).distanceTo(point) ? a : b)
        .orElseThrow();
  }

  /** From a point to the path of a span. */
  public double distance(Span span, Vec3 point) {
    return position(nearest(span, point)).distanceTo(point);
  }

  /**
   * Those of {@code spans} whose path comes within {@code metres} of a point, the nearest first.
   */
  public List<Span> near(List<Span> among, Vec3 point, double metres) {
    double reach = metres + SPAN_CELLS * cellMetres;
    return among.stream()
        .filter(span -> position(span.middle()).distanceTo(point) < reach)
        .map(span -> Map.entry(span, distance(span, point)))
        .filter(entry -> entry.getValue() < metres)
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Looks for consecutive views, whose world is roughly level but otherwise unknown. */
  public Recognition recognise(List<View> views, List<Span> among) {
    return new Search(this, Patch.of(views, cellMetres), _ -> true).among(among);
  }

  /** Looks for one of its own spans, at the places to which a possible correction would move it. */
  public Recognition recognise(Span span, List<Span> among, Predicate<Pose> isPossible) {
    return new Search(this, patch(span), isPossible).among(among);
  }

  Patch patch(Span span) {
    SoftReference<Patch> kept = patches.get(span.first());
    Patch patch = kept == null ? null : kept.get();
    if (patch == null) {
      patch = Patch.of(span.views().mapToObj(this::view).toList(), cellMetres);
      patches.put(span.first(), new SoftReference<>(patch));
    }
    return patch;
  }
}
