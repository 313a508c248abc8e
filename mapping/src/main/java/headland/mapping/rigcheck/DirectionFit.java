package headland.mapping.rigcheck;

import headland.core.geometry.Mat3;
import headland.core.geometry.NearestRotation;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;

/** The rotation and scale that take a sensor's vectors onto the LiDAR's: Wahba's problem. */
final class DirectionFit {
  /** Keeps the deviation finite about an axis that nothing holds. */
  private static final double MAX_RADIANS = 3;

  private final boolean hasBias;
  private Vec3 lidarSum = Vec3.ZERO;
  private Vec3 sensorSum = Vec3.ZERO;
  private Mat3 products = Mat3.ZERO;
  private Mat3 sensorProducts = Mat3.ZERO;
  private double lidarSquares;
  private int count;

  /** With {@code hasBias}, the sensor's vectors may all be off by one more. */
  DirectionFit(boolean hasBias) {
    this.hasBias = hasBias;
  }

  /** The covariance of a turn, from its information. */
  static Mat3 covariance(Mat3 information) {
    return information.plus(Mat3.IDENTITY.times(1 / (MAX_RADIANS * MAX_RADIANS))).inverse();
  }

  void add(Vec3 lidar, Vec3 sensor) {
    lidarSum = lidarSum.plus(lidar);
    sensorSum = sensorSum.plus(sensor);
    products = products.plus(Mat3.outer(lidar, sensor));
    sensorProducts = sensorProducts.plus(Mat3.outer(sensor, sensor));
    lidarSquares += lidar.dot(lidar);
    count++;
  }

  int count() {
    return count;
  }

  Rotation lidarFromSensor() {
    return NearestRotation.to(votes());
  }

  /** The LiDAR's lengths over the sensor's. */
  double scale() {
    return agreement() / sensorScatter().trace();
  }

  /** The share of the LiDAR's variance that the sensor accounts for; zero if there is none. */
  double explained() {
    double share = Math.pow(agreement(), 2) / (sensorScatter().trace() * lidarScatter());
    return Double.isFinite(share) ? share : 0;
  }

  /** The root mean square of the LiDAR's vectors, about their mean. */
  double lidarSpread() {
    return Math.sqrt(lidarScatter() / count);
  }

  /** In the sensor's frame, at a scale of one. */
  Vec3 bias() {
    return sensorSum.minus(lidarFromSensor().inverse().apply(lidarSum)).times(1.0 / count);
  }

  /** The matrix whose nearest rotation is the fit. Those of several fits add up. */
  Mat3 weightedVotes() {
    return explained() > 0 ? votes().times(scale() / variance()) : Mat3.ZERO;
  }

  /** About a turn in the LiDAR's frame, if the sensor is mounted like this. */
  Mat3 information(Rotation lidarFromSensor) {
    if (explained() == 0) {
      return Mat3.ZERO;
    }
    // Only what the two have in common counts: a sensor's own noise tells no direction.
    Mat3 common = weightedVotes().times(lidarFromSensor.inverse().matrix());
    Mat3 symmetric = common.plus(common.transpose()).times(0.5);
    return Mat3.IDENTITY.times(symmetric.trace()).minus(symmetric);
  }

  private double variance() {
    return lidarScatter() * Math.max(1 - explained(), 1e-9) / (3 * count);
  }

  private double agreement() {
    return lidarFromSensor().inverse().matrix().times(votes()).trace();
  }

  private Mat3 votes() {
    return products.minus(Mat3.outer(lidarSum, sensorSum).times(meanWeight()));
  }

  private Mat3 sensorScatter() {
    return sensorProducts.minus(Mat3.outer(sensorSum, sensorSum).times(meanWeight()));
  }

  private double lidarScatter() {
    return lidarSquares - lidarSum.dot(lidarSum) * meanWeight();
  }

  private double meanWeight() {
    return hasBias && count > 0 ? 1.0 / count : 0;
  }
}
