package headland.mapping.atlas;

import static headland.mapping.atlas.Disc.CELLS;
import static headland.mapping.atlas.Raster.SIDE;

import headland.core.geometry.Vec3;
import headland.core.registration.Buckets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A leg, a pole or a trunk, in cells from a disc's centre. Builders and planters miss their marks
 * by centimetres, and a LiDAR that passes finds each to millimetres.
 *
 * @param variance of its position along each axis
 */
record Post(double x, double y, double variance) {
  private static final int MIN_POINTS = 8;

  /** The share of the points around that a post's own must be. */
  private static final double ISOLATION = 0.85;

  /** In cells, the least standard deviation of their heights. */
  private static final double MIN_HEIGHT = 0.5;

  /**
   * A kind of post, in cells.
   *
   * @param around the cells each way in which it must stand alone
   * @param reach from its centre to its furthest points
   * @param depth by how many of its deviations across the rays the near side is before the axis:
   *     1.36 for a cylinder, and less where the beam's own width counts
   * @param lasting the share of that deviation that no number of points averages out
   */
  private record Kind(int around, double reach, double depth, double lasting) {}

  /** In the order tried: a lone leg, a trunk, and a leg with something beside it. */
  private static final List<Kind> KINDS =
      List.of(new Kind(2, 0.6, 0.9, 0.2), new Kind(2, 1.8, 1.3, 0.1), new Kind(1, 0.8, 0.9, 0.2));

  /** Of its reach, the most that its points deviate across the rays. */
  private static final double WIDTH_SHARE = 0.44;

  /** What the odometry's error of heading adds, by the distance. */
  private static final double ANGLE_ERROR = 5e-4;

  static List<Post> findIn(Disc disc, Layers layers) {
    int[] buckets = new int[disc.size];
    for (int i = 0; i < disc.size; i++) {
      buckets[i] = layers.ofPoints[i] == Layers.LOW ? disc.cells[i] : CELLS;
    }
    int[] starts = new int[CELLS + 2];
    int[] order = new int[disc.size];
    Buckets.sort(buckets, disc.size, starts, order);
    List<Post> posts = new ArrayList<>();
    for (int cell = 2 * SIDE + 2; cell < CELLS - 2 * SIDE - 2; cell++) {
      if (isFullest(layers.counts[Layers.LOW], cell)) {
        int centre = cell;
        KINDS.stream()
            .flatMap(
                kind -> fit(disc, pointsAround(centre, kind.around, starts, order), kind).stream())
            .findFirst()
            .filter(post ->
                posts.stream().allMatch(other -> other.position().distanceTo(post.position()) > 1))
            .ifPresent(posts::add);
      }
    }
    return posts;
  }

  Vec3 position() {
    return new Vec3(x, y, 0);
  }

  private static boolean isFullest(int[] counts, int cell) {
    boolean fullest = counts[cell] >= MIN_POINTS / 2;
    for (int i = 0; fullest && i < 9; i++) {
      int other = cell + (i / 3 - 1) * SIDE + i % 3 - 1;
      fullest = counts[other] < counts[cell] || (counts[other] == counts[cell] && other >= cell);
    }
    return fullest;
  }

  private static int[] pointsAround(int cell, int each, int[] starts, int[] order) {
    IntStream.Builder around = IntStream.builder();
    for (int middle = cell - each * SIDE; middle <= cell + each * SIDE; middle += SIDE) {
      for (int i = starts[middle - each]; i < starts[middle + each + 1]; i++) {
        around.add(order[i]);
      }
    }
    return around.build().toArray();
  }

  private static Optional<Post> fit(Disc disc, int[] around, Kind kind) {
    Vec3 rough = mean(disc, around);
    int[] points = new int[around.length];
    int count = 0;
    for (int i : around) {
      double dx = disc.x[i] - rough.x();
      double dy = disc.y[i] - rough.y();
      points[count] = i;
      count += dx * dx + dy * dy < kind.reach * kind.reach ? 1 : 0;
    }
    if (count < Math.max(MIN_POINTS, ISOLATION * around.length)) {
      return Optional.empty();
    }
    points = Arrays.copyOf(points, count);
    Vec3 centre = mean(disc, points);
    Vec3 rays = Vec3.ZERO;
    double widths = 0;
    double heights = 0;
    for (int i : points) {
      Vec3 way = centre.minus(disc.lidars.get(disc.sources[i]));
      Vec3 ray = new Vec3(way.x(), way.y(), 0).unit();
      Vec3 offset = new Vec3(disc.x[i], disc.y[i], disc.z[i]).minus(centre);
      double across = ray.cross(offset).z();
      rays = rays.plus(ray);
      widths += across * across;
      heights += offset.z() * offset.z();
    }
    double width = Math.sqrt(widths / count);
    if (!(width < WIDTH_SHARE * kind.reach) || heights / count < MIN_HEIGHT * MIN_HEIGHT) {
      return Optional.empty();
    }
    Vec3 axis = centre.plus(rays.times(kind.depth * width / count));
    double turn = ANGLE_ERROR * axis.norm();
    double variance = width * width * (2.0 / count + kind.lasting * kind.lasting) + turn * turn;
    return Optional.of(new Post(axis.x(), axis.y(), variance));
  }

  private static Vec3 mean(Disc disc, int[] points) {
    Vec3 sum = Vec3.ZERO;
    for (int i : points) {
      sum = sum.plus(new Vec3(disc.x[i], disc.y[i], disc.z[i]));
    }
    return sum.times(1.0 / points.length);
  }
}
