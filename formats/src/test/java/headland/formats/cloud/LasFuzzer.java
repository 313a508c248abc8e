package headland.formats.cloud;

import headland.core.testing.TestData;
import headland.formats.fuzz.RecordingTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

final class LasFuzzer implements RecordingTarget {
  /** Headland writes no LAZ. */
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    List<byte[]> seeds = CloudSeeds.written(CloudFormat.LAS, folder);
    for (String name : List.of("simple.laz", "1_4_w_evlr.laz")) {
      seeds.add(Files.readAllBytes(TestData.path("clouds/las/" + name)));
    }
    return seeds;
  }

  @Override
  public String fileName() {
    return "input.las";
  }
}
