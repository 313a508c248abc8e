package headland.formats.geo;

import headland.core.cloud.Cloud;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import java.util.function.BiConsumer;

/**
 * Takes a map from the frame in which it was made to a coordinate system. The two differ by more
 * than a shift: grid north is not true north, the scale is not 1, and the Earth curves away.
 */
public record Georeference(LocalFrame frame, Crs crs) {
  /** One affine map is within 0.3 mm of the truth throughout a cube of this side. */
  private static final double MAX_SIDE_METRES = 64;

  /** Raises an {@link headland.core.InputException} if the system is not made for the place. */
  public Georeference {
    crs.requireReach(frame.origin());
  }

  /** Easting, northing and ellipsoidal height. */
  public Vec3 project(Vec3 local) {
    return crs.project(frame.toGeodetic(local));
  }

  /**
   * Projects finite points whose coordinates count from {@code origin}, in a few nanoseconds each.
   * {@code pieces} receives them with a projected origin: whole and in order if they span at most
   * 64 m, else in several parts.
   */
  public void project(Cloud points, Vec3 origin, BiConsumer<Cloud, Vec3> pieces) {
    if (points.size() == 0) {
      return;
    }
    float[][] columns = {points.x(), points.y(), points.z()};
    double[] middle = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      float[] column = columns[axis];
      for (int i = 0; i < points.size(); i++) {
        low = Math.min(low, column[i]);
        high = Math.max(high, column[i]);
      }
      middle[axis] = ((double) low + high) / 2;
      if (!Double.isFinite(middle[axis])) {
        throw new IllegalArgumentException("A point is not finite");
      } else if (high - low > MAX_SIDE_METRES) {
        project(side(points, column, middle[axis], true), origin, pieces);
        project(side(points, column, middle[axis], false), origin, pieces);
        return;
      }
    }
    Vec3 centre = new Vec3((float) middle[0], (float) middle[1], (float) middle[2]);
    pieces.accept(
        flatten(points, centre, slopesAt(origin.plus(centre))), project(origin.plus(centre)));
  }

  /** The derivative of {@link #project(Vec3)}, by central differences over a metre. */
  private Mat3 slopesAt(Vec3 local) {
    return new Mat3(slope(local, Vec3.X), slope(local, Vec3.Y), slope(local, Vec3.Z)).transpose();
  }

  private Vec3 slope(Vec3 local, Vec3 direction) {
    return project(local.plus(direction)).minus(project(local.minus(direction))).times(0.5);
  }

  private static Cloud flatten(Cloud points, Vec3 centre, Mat3 slopes) {
    return new Cloud(
        points.size(),
        along(slopes.row0(), points, centre),
        along(slopes.row1(), points, centre),
        along(slopes.row2(), points, centre),
        points.intensity());
  }

  /** Subtracting the centre first keeps the products small enough for floats. */
  private static float[] along(Vec3 slope, Cloud points, Vec3 centre) {
    float a = (float) slope.x();
    float b = (float) slope.y();
    float c = (float) slope.z();
    float x0 = (float) centre.x();
    float y0 = (float) centre.y();
    float z0 = (float) centre.z();
    float[] x = points.x();
    float[] y = points.y();
    float[] z = points.z();
    float[] column = new float[points.size()];
    for (int i = 0; i < column.length; i++) {
      column[i] = a * (x[i] - x0) + b * (y[i] - y0) + c * (z[i] - z0);
    }
    return column;
  }

  /** The points whose value in {@code column} is below the cut, or the others. */
  private static Cloud side(Cloud points, float[] column, double cut, boolean below) {
    Cloud side = Cloud.allocate(points.size());
    int count = 0;
    for (int i = 0; i < points.size(); i++) {
      if ((column[i] < cut) == below) {
        side.x()[count] = points.x()[i];
        side.y()[count] = points.y()[i];
        side.z()[count] = points.z()[i];
        side.intensity()[count++] = points.intensity()[i];
      }
    }
    return side.first(count);
  }
}
