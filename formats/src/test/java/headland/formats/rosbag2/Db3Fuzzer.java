package headland.formats.rosbag2;

import headland.core.testing.TestData;
import headland.formats.fuzz.LogTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

final class Db3Fuzzer implements LogTarget {
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    Path databases = TestData.path("bags/ros2/rosbag2-tests/sqlite3");
    return List.of(
        Files.readAllBytes(databases.resolve("talker/talker.db3")),
        Files.readAllBytes(databases.resolve("wbag/wbag_4.db3")));
  }
}
