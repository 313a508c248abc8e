package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.formats.fuzz.RecordingTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

final class PlyFuzzer implements RecordingTarget {
  private static final String HEADER =
      """
      ply
      format %s 1.0
      element camera 1
      property short focus
      element vertex 2
      property uchar x
      property short y
      property float z
      property double time
      element face 0
      property list uchar int vertex_indices
      end_header
      """;

  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    List<byte[]> seeds = CloudSeeds.written(CloudFormat.PLY, folder);
    seeds.add((HEADER.formatted("ascii") + "5\n1 2 3 0\n4 5 6 0.1\n").getBytes(US_ASCII));
    seeds.add((HEADER.formatted("binary_big_endian") + "A".repeat(32)).getBytes(US_ASCII));
    return seeds;
  }

  @Override
  public String fileName() {
    return "input.ply";
  }
}
