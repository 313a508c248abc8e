package headland.formats.ros;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.ImuSample;
import headland.core.message.PlanarScan;
import headland.core.message.WheelSample;
import headland.formats.FixCodes;

/** The layouts of Imu, Odometry, NavSatFix and LaserScan, read and written side by side. */
final class SensorMessages {
  private static final int COVARIANCE_3D = 9;
  private static final int COVARIANCE_6D = 36;

  private static final int SERVICE_GPS = 1;
  private static final int COVARIANCE_UNKNOWN = 0;
  private static final int COVARIANCE_KNOWN = 3;

  /** As the first value of an IMU's covariance, it says that there is no such reading. */
  private static final double NOT_MEASURED = -1;

  private SensorMessages() {}

  /** Multiplies the acceleration by {@code accelerationUnit}. */
  static ImuSample readImu(RosInput in, double accelerationUnit) {
    long stamp = in.header().stamp();
    Rotation orientation = in.rotation();
    boolean oriented = in.float64() != NOT_MEASURED && Double.isFinite(orientation.w());
    in.skipFloat64s(COVARIANCE_3D - 1);
    Vec3 angularVelocity = in.vector();
    in.skipFloat64s(COVARIANCE_3D);
    Vec3 acceleration = in.vector().times(accelerationUnit);
    return new ImuSample(stamp, angularVelocity, acceleration, oriented ? orientation : null);
  }

  /** Writes what follows the header. */
  static void write(ImuSample sample, RosOutput out) {
    Rotation orientation = sample.orientation();
    out.rotation(orientation == null ? Rotation.IDENTITY : orientation);
    out.float64(orientation == null ? NOT_MEASURED : 0).zeroFloat64s(COVARIANCE_3D - 1);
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
    GnssFix.Status status = FixCodes.ofRos(in.int8());
    in.uint16(); // The constellations in use.
    double latitude = in.float64();
    double longitude = in.float64();
    double height = in.float64();
    Mat3 covariance = in.matrix();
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
          case GROUND_AUGMENTED, RTK_FLOAT, RTK_FIXED -> 2;
        });
    out.uint16(SERVICE_GPS);
    out.float64(fix.latitudeDegrees()).float64(fix.longitudeDegrees()).float64(fix.height());
    out.matrix(fix.covariance());
    out.int8(fix.hasCovariance() ? COVARIANCE_KNOWN : COVARIANCE_UNKNOWN);
  }

  static PlanarScan readPlanarScan(RosInput in, long stamp) {
    float firstAngle = in.float32();
    in.float32(); // The last angle, which drivers often give one step too far.
    float angleStep = in.float32();
    float raySeconds = in.float32();
    in.float32(); // The time between scans.
    float minRange = in.float32();
    float maxRange = in.float32();
    float[] ranges = in.float32s();
    float[] stored = in.float32s();
    float[] intensities = stored.length == ranges.length ? stored : new float[0];
    return new PlanarScan(
        stamp, firstAngle, angleStep, raySeconds, minRange, maxRange, ranges, intensities);
  }
}
