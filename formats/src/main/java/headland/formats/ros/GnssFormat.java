package headland.formats.ros;

import headland.core.geometry.Mat3;
import headland.core.message.GnssFix;
import headland.core.message.GnssFix.Status;
import headland.core.recording.Topic.Sensor;

/** Reads sensor_msgs/NavSatFix, and withdraws what a driver claims and cannot mean. */
final class GnssFormat implements TopicFormat {
  @Override
  public Sensor sensor() {
    return Sensor.GNSS;
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    return (message, out) -> out.accept(credible(SensorMessages.readFix(message.input()), source));
  }

  /** A driver that sets no status leaves it at zero, which means a fix. */
  private static GnssFix credible(GnssFix fix, TopicSource source) {
    if (fix.status() != Status.NO_FIX && !fix.isOnEarth()) {
      source.warn(
          "claims a fix at latitude and longitude 0, or at no place, and was read as no fix");
    }
    return new GnssFix(
        fix.time(),
        fix.isOnEarth() ? fix.status() : Status.NO_FIX,
        fix.latitudeDegrees(),
        fix.longitudeDegrees(),
        Double.isFinite(fix.height()) ? fix.height() : Double.NaN,
        fix.hasCovariance() ? fix.covariance() : Mat3.ZERO);
  }
}
