package headland.core.geometry;

import java.util.List;

/** Lays one list of points on another by least squares. */
public final class RigidFit {
  private RigidFit() {}

  /**
   * The pose that takes each of {@code from} nearest to its partner.
   *
   * @param uprightness how strongly the z axis is kept, as the squared length of a lever
   */
  public static Pose of(List<Vec3> from, List<Vec3> to, double uprightness) {
    Vec3 fromCentre = mean(from);
    Vec3 toCentre = mean(to);
    Mat3 products = Mat3.outer(Vec3.Z, Vec3.Z).times(uprightness);
    for (int i = 0; i < from.size(); i++) {
      products =
          products.plus(Mat3.outer(to.get(i).minus(toCentre), from.get(i).minus(fromCentre)));
    }
    Rotation rotation = NearestRotation.to(products);
    return new Pose(rotation, toCentre.minus(rotation.apply(fromCentre)));
  }

  public static Vec3 mean(List<Vec3> points) {
    return points.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / points.size());
  }
}
