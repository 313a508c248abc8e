package headland.formats.cloud;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Small clouds from our own writers, for the fuzzers. */
final class CloudSeeds {
  private CloudSeeds() {}

  /** One near zero and one in UTM, in a list to which more can be added. */
  static List<byte[]> written(CloudFormat format, Path folder) throws IOException {
    List<byte[]> seeds = new ArrayList<>();
    Path file = folder.resolve("seed");
    for (Vec3 origin : List.of(Vec3.X, new Vec3(276_726, 4_685_961, 272))) {
      try (CloudWriter writer = CloudWriter.open(file, format)) {
        writer.write(Cloud.allocate(8), origin);
      }
      seeds.add(Files.readAllBytes(file));
    }
    return seeds;
  }
}
