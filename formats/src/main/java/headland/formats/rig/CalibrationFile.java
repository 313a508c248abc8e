package headland.formats.rig;

import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import headland.formats.rig.CalibrationYaml.Transform;
import headland.formats.rig.FrameNames.Split;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a calibration file says.
 *
 * @param rig empty if the file has no transforms, as with one camera's intrinsics
 * @param sectionsByTopic for each {@code rostopic}, the key above it, such as {@code imu0}
 */
record CalibrationFile(Path path, Rig rig, Map<String, String> sectionsByTopic) {
  /** Kalibr's first IMU, which is also its body frame. */
  static final String KALIBR_IMU = "imu";

  /** Calibrations are a few kilobytes; this refuses a bag that was named by mistake. */
  private static final int MAX_BYTES = 1 << 20;

  /** Reads the file. {@code knownFrames} help to split its keys. */
  static CalibrationFile read(Path path, Collection<String> knownFrames) {
    try {
      if (Files.size(path) > MAX_BYTES) {
        throw new MalformedException("it is over 1 MiB, which is too large for a calibration");
      }
      CalibrationYaml yaml =
          new CalibrationYaml(new String(Files.readAllBytes(path), StandardCharsets.UTF_8));
      return new CalibrationFile(
          path, join(yaml.transforms(), knownFrames), yaml.sectionsByTopic());
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    } catch (MalformedException e) {
      throw e.in(path, "Correct it: each T_A_B is a rigid 4 x 4 matrix from frame B to frame A.");
    }
  }

  /** The frame that stands for one of Kalibr's sections. */
  static String frameOf(String section) {
    return section.equals("imu0") ? KALIBR_IMU : section;
  }

  private static Rig join(List<Transform> transforms, Collection<String> knownFrames) {
    List<String> pairs =
        transforms.stream().filter(t -> kalibrSplit(t).isEmpty()).map(Transform::pair).toList();
    FrameNames names = new FrameNames(pairs, knownFrames);
    List<Link> links = new ArrayList<>();
    // Where links form a loop, those at the top level beat the way round through the cameras.
    for (Transform transform :
        transforms.stream().sorted(Comparator.comparing(t -> !t.section().isEmpty())).toList()) {
      Split split = kalibrSplit(transform).orElseGet(() -> names.split(transform.pair()));
      Link link = new Link(split.target(), split.source(), transform.pose());
      for (Link earlier : links) {
        Optional<String> difference = Disagreement.between(new Rig(List.of(earlier)), link);
        if (difference.isPresent() && !link.parent().equals(link.child())) {
          throw new MalformedException(
              "T_" + transform.pair() + " contradicts another key " + difference.get());
        }
      }
      links.add(link);
    }
    return new Rig(links);
  }

  /** Kalibr's keys name roles, and the section says who plays them. */
  private static Optional<Split> kalibrSplit(Transform transform) {
    String section = transform.section();
    if (section.matches("imu\\d{1,3}") && transform.pair().equals("i_b")) {
      return Optional.of(new Split(frameOf(section), KALIBR_IMU));
    } else if (!section.matches("cam\\d{1,3}")) {
      return Optional.empty();
    }
    String previous = "cam" + (Integer.parseInt(section.substring("cam".length())) - 1);
    return switch (transform.pair()) {
      case "cam_imu" -> Optional.of(new Split(section, KALIBR_IMU));
      case "imu_cam" -> Optional.of(new Split(KALIBR_IMU, section));
      case "cn_cnm1" -> Optional.of(new Split(section, previous));
      case "cam_lidar" -> Optional.of(new Split(section, "lidar"));
      case "lidar_cam" -> Optional.of(new Split("lidar", section));
      default -> Optional.empty();
    };
  }
}
