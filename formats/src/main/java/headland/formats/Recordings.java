package headland.formats;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.recording.Recording;
import headland.formats.cloud.ScanFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Opens a recording, whatever its kind. */
public final class Recordings {
  private Recordings() {}

  /** Opens a folder of scans or its parent. */
  public static Recording open(List<Path> inputs, Warnings warnings) {
    Path input = inputs.getFirst();
    for (Path folder : List.of(input, input.resolve("velodyne"), input.resolve("scans"))) {
      if (Files.isDirectory(folder) && !ScanFolder.scansIn(folder).isEmpty()) {
        return new ScanFolder(folder, ScanFolder.scansIn(folder), warnings);
      }
    }
    throw new InputException(input + " holds no scans. Give a folder of .bin, .pcd or .ply files.");
  }
}
