package headland.formats.mcap;

import headland.core.testing.TestData;
import headland.formats.fuzz.LogTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class McapFuzzer implements LogTarget {
  private static final List<String> FILES =
      List.of(
          "mcap/conformance/TenMessages/TenMessages.mcap",
          "mcap/conformance/TenMessages/TenMessages-ch.mcap",
          "mcap/conformance/TenMessages/TenMessages-ch-chx-mx-rch-rsh-st-sum.mcap",
          "mcap/conformance/OneAttachment/OneAttachment-ax-st-sum.mcap",
          "ros2/rosbag2-tests/mcap/talker/talker.mcap");

  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    for (String file : FILES) {
      seeds.add(Files.readAllBytes(TestData.path("bags/" + file)));
    }
    return seeds;
  }
}
