package headland.formats.rosbag2;

import headland.core.Warnings;
import headland.core.testing.TestData;
import headland.formats.fuzz.FuzzTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

final class MetadataFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    Path folders = TestData.path("bags/ros2/rosbag2-tests/sqlite3");
    return List.of(
        Files.readAllBytes(folders.resolve("talker/metadata.yaml")),
        Files.readAllBytes(folders.resolve("wbag/metadata.yaml")));
  }

  @Override
  public void read(Path file) {
    Metadata.reportMissing(
        file.resolveSibling("."), List.of(Path.of("wbag_0.db3")), new Warnings());
  }

  @Override
  public String fileName() {
    return "metadata.yaml";
  }
}
