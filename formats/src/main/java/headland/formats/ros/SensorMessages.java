package headland.formats.ros;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.WheelSample;

/** The layouts of Imu, Odometry and NavSatFix: each is read and written side by side. */
final class SensorMessages {
  private static final int QUATERNION = 4;
  private static final int COVARIANCE_3D = 9;
  private static final int COVARIANCE_6D = 36;

  private static final int SERVICE_GPS = 1;
  private static final int COVARIANCE_UNKNOWN = 0;
  private static final int COVARIANCE_KNOWN = 3;

  private SensorMessages() {}

  /** Multiplies the acceleration by {@code accelerationUnit}. Orientation is never used. */
  static ImuSample readImu(RosInput in, double accelerationUnit) {
    long stamp = in.header().stamp();
    in.skipFloat64s(QUATERNION + COVARIANCE_3D);
    Vec3 angularVelocity = in.vector();
    in.skipFloat64s(COVARIANCE_3D);
    return new ImuSample(stamp, angularVelocity, in.vector().times(accelerationUnit));
  }

  /** Writes what follows the header. */
  static void write(ImuSample sample, RosOutput out) {
    // A covariance that starts with -1 says that there is no orientation.
    out.vector(Vec3.ZERO).float64(1).float64(-1).zeroFloat64s(COVARIANCE_3D - 1);
    out.vector(sample.angularVelocity()).zeroFloat64s(COVARIANCE_3D);
    out.vector(sample.acceleration()).zeroFloat64s(COVARIANCE_3D);
  }

  static WheelSample readOdometry(RosInput in) {
    long stamp = in.header().stamp();
    in.frame();
    Pose odometryFromBase = in.pose();
    in.skipFloat64s(COVARIANCE_6D);
    return new WheelSample(stamp, odometryFromBase, in.vector(), in.vector());
  }

  /** Writes what follows the header. */
  static void write(WheelSample sample, String childFrame, RosOutput out) {
    out.string(childFrame).pose(sample.odometryFromBase()).zeroFloat64s(COVARIANCE_6D);
    out.vector(sample.velocity()).vector(sample.angularVelocity()).zeroFloat64s(COVARIANCE_6D);
  }

  static GnssFix readFix(RosInput in) {
    long stamp = in.header().stamp();
    GnssFix.Status status =
        switch (in.int8()) {
          case 0 -> GnssFix.Status.AUTONOMOUS;
          case 1 -> GnssFix.Status.SATELLITE_AUGMENTED;
          case 2 -> GnssFix.Status.GROUND_AUGMENTED;
          default -> GnssFix.Status.NO_FIX;
        };
    in.uint16(); // The constellations in use.
    double latitude = in.float64();
    double longitude = in.float64();
    double height = in.float64();
    Mat3 covariance = new Mat3(in.vector(), in.vector(), in.vector());
    boolean known = in.int8() != COVARIANCE_UNKNOWN;
    return new GnssFix(stamp, status, latitude, longitude, height, known ? covariance : Mat3.ZERO);
  }

  /** Writes what follows the header. */
  static void write(GnssFix fix, RosOutput out) {
    out.int8(
        switch (fix.status()) {
          case NO_FIX -> -1;
          case AUTONOMOUS -> 0;
          case SATELLITE_AUGMENTED -> 1;
          case GROUND_AUGMENTED -> 2;
        });
    out.uint16(SERVICE_GPS);
    out.float64(fix.latitudeDegrees()).float64(fix.longitudeDegrees()).float64(fix.height());
    Mat3 covariance = fix.covariance();
    out.vector(covariance.row0()).vector(covariance.row1()).vector(covariance.row2());
    out.int8(covariance.trace() > 0 ? COVARIANCE_KNOWN : COVARIANCE_UNKNOWN);
  }
}
