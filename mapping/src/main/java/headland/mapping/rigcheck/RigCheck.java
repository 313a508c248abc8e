package headland.mapping.rigcheck;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import headland.mapping.rigcheck.Finding.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Holds a rig against a drive.
 *
 * @param lidar the LiDAR's frame, as {@code imu} and {@code wheels} are theirs. The rig must link
 *     that of the wheels to it, and need not link the IMU's.
 */
public record RigCheck(Rig rig, String lidar, Optional<String> imu, Optional<String> wheels) {
  /** The odometry refines a mounting that is known to about this. */
  private static final double USABLE_RADIANS = 0.04;

  /** How far an IMU may well be from a place that is no more than a guess. */
  private static final double GUESS_METRES = 0.3;

  /** Poses that were tracked with the IMU show only part of an error in its mounting. */
  private static final double SCREENING_VARIANCE = 0.3;

  /** Poses from a LiDAR alone trail a turn by up to 30 ms. The odometry finds a lesser offset. */
  private static final long LEAST_OFFSET_NANOS = 35_000_000;

  /** Whether there is nothing but the LiDAR. */
  public boolean isMoot() {
    return imu.isEmpty() && wheels.isEmpty() && base().isEmpty();
  }

  /** For a drive that the LiDAR tracked alone. Finds the IMU's clock as well. */
  public RigVerdict against(MotionLog log) {
    return verdict(log, GyroMatch.search(log), 1);
  }

  /**
   * For a drive that was tracked with this rig, and an IMU's clock this far ahead of the LiDAR's.
   * Such poses lean towards the rig, so a fault is suspected sooner, and remains to be shown.
   */
  public List<Finding> screen(MotionLog log, long imuOffsetNanos) {
    return verdict(log, GyroMatch.at(imuOffsetNanos, log), SCREENING_VARIANCE).findings().stream()
        .map(Findings::screened)
        .toList();
  }

  private RigVerdict verdict(MotionLog log, GyroMatch gyro, double varianceShare) {
    Optional<MountEstimate> imuMount =
        imu.filter(_ -> gyro.isFound()).map(_ -> ImuMount.of(log, gyro).scaled(varianceShare));
    Optional<MountEstimate> wheelMount = wheels.flatMap(_ -> WheelMount.of(log));
    Optional<MountEstimate> travel =
        base().filter(_ -> wheelMount.isEmpty()).flatMap(base -> TravelMount.of(log, base));

    Map<String, MountEstimate> measured = new TreeMap<>();
    // The direction of travel is left out: the robot may be reversing.
    imuMount.ifPresent(mount -> measured.put(imu.orElseThrow(), mount));
    wheelMount.ifPresent(mount -> measured.put(wheels.orElseThrow(), mount));
    measured.keySet().removeIf(frame -> frame.isEmpty() || rig.find(lidar, frame).isEmpty());
    Optional<Inversion> inversion = Inversion.find(rig, lidar, measured);
    Rig repaired = inversion.map(Inversion::rig).orElse(rig);

    List<Finding> findings = new ArrayList<>();
    inversion.map(Findings::inverted).ifPresent(findings::add);
    ImuRepair repair = ImuRepair.NONE;
    if (imu.isPresent()) {
      Optional<Pose> declared = imu.filter(f -> !f.isEmpty()).flatMap(f -> repaired.find(lidar, f));
      if (imuMount.isPresent()) {
        repair = repairImu(declared, imuMount.get(), gyro, findings);
      } else {
        findings.add(Findings.imuUnmeasured(gyro, declared.isPresent()));
      }
    }
    wheels
        .flatMap(frame -> repaired.find(lidar, frame))
        .ifPresent(declared -> findings.add(Findings.wheels(wheelMount, declared)));
    travel.ifPresent(mount ->
        findings.add(Findings.travel(mount, repaired.find(lidar, Rig.BASE_FRAME).orElseThrow())));
    return new RigVerdict(repaired, repair, findings);
  }

  private Optional<Pose> base() {
    return rig.find(lidar, Rig.BASE_FRAME).filter(_ -> !lidar.equals(Rig.BASE_FRAME));
  }

  private static ImuRepair repairImu(
      Optional<Pose> declared, MountEstimate mount, GyroMatch gyro, List<Finding> findings) {
    if (gyro.unit() != 1) {
      findings.add(Findings.gyroscopeInDegrees());
    }
    Optional<Pose> used = Optional.empty();
    if (declared.filter(mount::allows).isPresent()) {
      findings.add(Findings.agrees(Part.IMU, "IMU's", mount));
    } else if (declared.map(Pose::inverse).filter(mount::allows).isPresent()) {
      used = declared.map(Pose::inverse);
      findings.add(Findings.imuInverted());
    } else {
      used = measured(declared, mount);
      findings.add(Findings.imuMisplaced(declared, mount, used));
    }
    long offset = Math.abs(gyro.offsetNanos()) < LEAST_OFFSET_NANOS ? 0 : gyro.offsetNanos();
    return new ImuRepair(used, offset, gyro.unit());
  }

  /** Keeps the declared rotation or place, if the motion allows that half. */
  private static Optional<Pose> measured(Optional<Pose> declared, MountEstimate mount) {
    Optional<Rotation> turn = declared.filter(mount::allowsTurn).map(Pose::rotation);
    Vec3 place =
        declared
            .filter(mount::allowsPlace)
            .map(Pose::translation)
            .orElse(mount.placeNear(Vec3.ZERO, GUESS_METRES));
    return turn.or(() ->
            Optional.of(mount.lidarFromSensor().rotation())
                .filter(_ -> mount.radians() < USABLE_RADIANS))
        .map(rotation -> new Pose(rotation, place));
  }
}
