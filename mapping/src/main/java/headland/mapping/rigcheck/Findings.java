package headland.mapping.rigcheck;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.rigcheck.Finding.Outcome;
import headland.mapping.rigcheck.Finding.Part;
import java.util.Locale;
import java.util.Optional;

/** Puts what the motion shows into words. */
final class Findings {
  private static final String REMEDY = "Correct it in TF or give it with --rig FILE";

  /** A place that is known no better is not worth stating. */
  private static final double VAGUE_METRES = 0.5;

  private Findings() {}

  static Finding agrees(Part part, String whose, MountEstimate mount) {
    String place = mount.metres() < VAGUE_METRES ? format(" and %.2f m", mount.metres()) : "";
    String text = "The %s mounting agrees with the motion, which shows it to about %.1f°%s";
    return new Finding(
        part, Outcome.AGREES, format(text, whose, Math.toDegrees(mount.radians()), place));
  }

  /** Without a precision, which poses that lean towards the rig would overstate. */
  static Finding screened(Finding finding) {
    return finding.part() == Part.IMU && finding.outcome() == Outcome.AGREES
        ? new Finding(
            Part.IMU, Outcome.AGREES, "Nothing in the motion speaks against the IMU's mounting")
        : finding;
  }

  static Finding inverted(Inversion inversion) {
    return inverted(Part.TRANSFORMS, inversion.what());
  }

  static Finding imuInverted() {
    return inverted(Part.IMU, "The extrinsic between the LiDAR and the IMU");
  }

  private static Finding inverted(Part part, String what) {
    return new Finding(
        part,
        Outcome.REPAIRED,
        what + " is inverted: the motion fits only its inverse, which was used. " + REMEDY);
  }

  static Finding gyroscopeInDegrees() {
    return new Finding(
        Part.IMU,
        Outcome.REPAIRED,
        "The IMU gives its rates in degrees a second, which were converted to radians");
  }

  static Finding imuUnmeasured(GyroMatch gyro, boolean isDeclared) {
    if (gyro.isRefuted()) {
      return new Finding(
          Part.IMU,
          Outcome.WRONG,
          format(
              "The IMU was left out: its gyroscope does not follow the LiDAR's turns in any mounting,"
                  + " at any clock offset up to %.0f s. Check its units, axes and clock",
              Nanos.toSeconds(OffsetSearch.REACH_NANOS)));
    }
    return isDeclared
        ? new Finding(
            Part.IMU,
            Outcome.UNDECIDED,
            "The IMU saw too little motion for its mounting to be checked")
        : imuLeftOut("its extrinsic is missing");
  }

  /** For an IMU that the rig does not have where the motion shows it, and whatever was used. */
  static Finding imuMisplaced(Optional<Pose> declared, MountEstimate mount, Optional<Pose> used) {
    String fault =
        declared
            .map(pose -> "its extrinsic is wrong by " + error(mount, pose))
            .orElse("its extrinsic is missing");
    if (used.isEmpty()) {
      return imuLeftOut(fault);
    }
    Vec3 place = used.get().translation();
    Rotation turn = used.get().rotation();
    String text =
        format(
            "The IMU's mounting was measured from the motion, since %s. In the LiDAR's frame it is at"
                + " x y z %.2f %.2f %.2f, qx qy qz qw %.3f %.3f %.3f %.3f. %s",
            fault, place.x(), place.y(), place.z(), turn.x(), turn.y(), turn.z(), turn.w(), REMEDY);
    return new Finding(Part.IMU, Outcome.REPAIRED, text);
  }

  static Finding wheels(Optional<MountEstimate> measured, Pose declared) {
    if (measured.isEmpty()) {
      return new Finding(
          Part.WHEELS,
          Outcome.UNDECIDED,
          "The wheels saw too little of the motion for their mounting to be checked");
    } else if (measured.get().allows(declared)) {
      return agrees(Part.WHEELS, "wheels'", measured.get());
    }
    return new Finding(
        Part.WHEELS,
        Outcome.WRONG,
        format(
            "The wheels were left out: the motion shows their frame %s from where the rig has it."
                + " Unless their driver is at fault, the LiDAR's extrinsic is wrong, and so are the"
                + " poses of the base. %s",
            error(measured.get(), declared), REMEDY));
  }

  static Finding travel(MountEstimate mount, Pose declared) {
    if (mount.allows(declared)) {
      return new Finding(
          Part.BASE,
          Outcome.AGREES,
          "The robot drives along the x axis of base_link. Without wheels, its place is not checked");
    }
    double cosine =
        mount.lidarFromSensor().rotation().apply(Vec3.X).dot(declared.rotation().apply(Vec3.X));
    return new Finding(
        Part.BASE,
        Outcome.WRONG,
        format(
            "The robot travels at %.0f° to the x axis of base_link. Unless it really drove that way,"
                + " the LiDAR's extrinsic is wrong, and so are the poses of the base. %s",
            Math.toDegrees(Math.acos(Math.clamp(cosine, -1, 1))), REMEDY));
  }

  private static Finding imuLeftOut(String fault) {
    return new Finding(
        Part.IMU,
        Outcome.WRONG,
        "The IMU was left out: %s, and the motion is too slight to measure it. %s"
            .formatted(fault, REMEDY));
  }

  private static String error(MountEstimate mount, Pose declared) {
    String turn = format("%.0f°", Math.toDegrees(mount.turnFrom(declared).norm()));
    Vec3 place = mount.placeNear(declared.translation(), 1);
    String shift = format("%.2f m", place.distanceTo(declared.translation()));
    return mount.allowsPlace(declared)
        ? turn
        : mount.allowsTurn(declared) ? shift : turn + " and " + shift;
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
