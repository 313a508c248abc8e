package headland.core.places;

import headland.core.cloud.Cloud;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How large a scene looks from the LiDAR.
 *
 * @param radiusMetres the horizontal range that holds nearly all returns
 * @param floorMetres the height above the LiDAR, so mostly negative, that nearly all are above
 */
public record SceneScale(double radiusMetres, double floorMetres) {
  /** The few far returns say most about a place: down a row, they show how far its ends are. */
  private static final double WITHIN_RADIUS = 0.999;

  private static final double BELOW_FLOOR = 0.01;
  private static final int SCANS_SAMPLED = 50;

  /** Measures scans spread evenly over the places, which must have some points. */
  public static SceneScale of(List<Place> places) {
    DoubleStream.Builder ranges = DoubleStream.builder();
    DoubleStream.Builder heights = DoubleStream.builder();
    for (int i = 0; i < places.size(); i += Math.ceilDiv(places.size(), SCANS_SAMPLED)) {
      Cloud scan = places.get(i).scan().levelled();
      for (int point = 0; point < scan.size(); point++) {
        ranges.add(Math.hypot(scan.x()[point], scan.y()[point]));
        heights.add(scan.z()[point]);
      }
    }
    return new SceneScale(quantile(ranges, WITHIN_RADIUS), quantile(heights, BELOW_FLOOR));
  }

  private static double quantile(DoubleStream.Builder values, double share) {
    double[] sorted = values.build().sorted().toArray();
    return sorted[(int) (share * sorted.length)];
  }
}
