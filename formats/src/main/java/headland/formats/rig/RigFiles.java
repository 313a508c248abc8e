package headland.formats.rig;

import headland.core.InputException;
import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import headland.formats.rig.FrameNames.Split;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Reads a rig from Kalibr's YAML or HortiMulti's calibration.yaml, and writes the latter. */
public final class RigFiles {
  private RigFiles() {}

  /** The file's transforms. Kalibr's frames are named cam0, cam1 and so on, and imu. */
  public static Rig read(Path path) {
    return required(CalibrationFile.read(path, List.of())).rig();
  }

  /** Writes each link as {@code T_parent_child}, with two underscores where one is ambiguous. */
  public static void write(Path path, Rig rig) {
    FrameNames names =
        new FrameNames(
            rig.links().stream().map(link -> link.parent() + "_" + link.child()).toList(),
            List.of());
    StringBuilder text = new StringBuilder("%YAML:1.0\n% T_A_B takes points from B to A.\n");
    for (Link link : rig.links()) {
      List<Split> splits = names.bestSplits(link.parent() + "_" + link.child());
      boolean clear = splits.equals(List.of(new Split(link.parent(), link.child())));
      String separator = clear ? "_" : FrameNames.SEPARATOR;
      text.append("\nT_").append(link.parent()).append(separator).append(link.child());
      Object[] cells = Arrays.stream(link.parentFromChild().rows()).boxed().toArray();
      text.append(":\n")
          .append(String.format(Locale.ROOT, "- [%.12f, %.12f, %.12f, %.12f]\n".repeat(3), cells))
          .append("- [0.0, 0.0, 0.0, 1.0]\n");
    }
    try {
      Files.writeString(path, text);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + path + ": " + e.getMessage(), e);
    }
  }

  /** The file, if it can serve someone who asked for a rig by its name. */
  static CalibrationFile required(CalibrationFile file) {
    if (file.rig().links().isEmpty()) {
      throw new InputException(
          file.path()
              + " has no transform between two frames. Give a Kalibr camchain, or a file of T_A_B matrices.");
    }
    return file;
  }
}
