package headland.formats.nmea;

import headland.core.geometry.Mat3;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.message.GnssFix.Status;
import headland.formats.FixCodes;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The sentences in which a receiver describes one instant. */
final class Epoch {
  private static final int TWO_DIMENSIONS = 2;

  private @Nullable Sentence gga;
  private @Nullable Sentence rmc;
  private @Nullable Sentence gst;
  private int dimensions;
  private boolean hasOtherPositions;

  void add(Sentence sentence) {
    switch (sentence.type()) {
      case "GGA" -> gga = earlier(gga, sentence, 2);
      case "RMC" -> rmc = earlier(rmc, sentence, 3);
      case "GST" -> gst = sentence;
      // There is one for each constellation, and an unused one may claim no fix.
      case "GSA" -> dimensions = Math.max(dimensions, (int) sentence.number(2));
      default -> {}
    }
  }

  /** The fix, or null if no sentence gave a position. Tells {@code doubts} what it assumed. */
  @Nullable GnssFix fix(long time, Consumer<String> doubts) {
    Sentence position = gga != null ? gga : rmc;
    if (position == null) {
      return null;
    }
    int first = gga != null ? 2 : 3;
    double latitude = position.degrees(first, "N", "S", 90);
    double longitude = position.degrees(first + 2, "E", "W", 180);
    if (Double.isNaN(latitude + longitude)) {
      return new GnssFix(time, Status.NO_FIX, Double.NaN, Double.NaN, Double.NaN, Mat3.ZERO);
    }
    if (hasOtherPositions) {
      doubts.accept("was followed by other positions with the same time, which were dropped");
    }
    Status status = gga != null ? FixCodes.ofGga((int) gga.number(6)) : rmcStatus(position);
    double height =
        gga == null ? Double.NaN : height(gga, status == Status.NO_FIX ? _ -> {} : doubts);
    return new GnssFix(time, status, latitude, longitude, height, covariance());
  }

  /** A receiver that prints whole seconds at 5 Hz is on time only with the first of five. */
  private Sentence earlier(@Nullable Sentence held, Sentence next, int latitudeField) {
    for (int field = latitudeField; held != null && field < latitudeField + 4; field++) {
      hasOtherPositions |= !held.field(field).equals(next.field(field));
    }
    return held == null ? next : held;
  }

  private double height(Sentence fix, Consumer<String> doubts) {
    double altitude = fix.number(9);
    double separation = fix.number(11);
    if (Double.isNaN(altitude)) {
      return altitude;
    } else if (dimensions == TWO_DIMENSIONS) {
      doubts.accept("is two-dimensional, so its height is the receiver's guess");
    }
    if (Double.isNaN(separation)) {
      doubts.accept("has no geoid separation, so its altitude was taken as ellipsoidal height");
      return altitude;
    }
    return altitude + separation;
  }

  private Mat3 covariance() {
    if (gst == null) {
      return Mat3.ZERO;
    }
    double north = gst.number(6);
    double east = gst.number(7);
    double up = gst.number(8);
    return north > 0 && east > 0 && up > 0
        ? new Mat3(Vec3.X.times(east * east), Vec3.Y.times(north * north), Vec3.Z.times(up * up))
        : Mat3.ZERO;
  }

  private static Status rmcStatus(Sentence rmc) {
    return switch (rmc.field(2).equals("A") ? rmc.field(12) : "N") {
      case "", "A", "P" -> Status.AUTONOMOUS;
      case "D" -> Status.SATELLITE_AUGMENTED;
      case "R" -> Status.RTK_FIXED;
      case "F" -> Status.RTK_FLOAT;
      default -> Status.NO_FIX;
    };
  }
}
