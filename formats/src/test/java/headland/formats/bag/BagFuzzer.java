package headland.formats.bag;

import headland.core.rig.Rig;
import headland.formats.ListedRecording;
import headland.formats.bag.BagRecorder.Compression;
import headland.formats.fuzz.LogTarget;
import headland.formats.ros.CloudLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

final class BagFuzzer implements LogTarget {
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    CloudLayout layout = new CloudLayout(CloudLayout.Driver.OUSTER, 4, 8, 1, 0.1);
    ListedRecording drive = new ListedRecording(Rig.EMPTY, Drive.rounds(0, 2, layout));
    List<byte[]> seeds = new ArrayList<>();
    for (Compression compression : Compression.values()) {
      Path bag = folder.resolve("seed.bag");
      new BagRecorder(compression, Map.of("/points", layout)).write(drive, bag);
      byte[] whole = Files.readAllBytes(bag);
      seeds.add(whole);
      seeds.add(Arrays.copyOf(whole, whole.length - 1));
    }
    return seeds;
  }
}
