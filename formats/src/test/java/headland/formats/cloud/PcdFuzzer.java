package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.formats.fuzz.RecordingTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

final class PcdFuzzer implements RecordingTarget {
  private static final String HEADER =
      "FIELDS x y z t\nSIZE 4 4 4 4\nTYPE F F F U\nCOUNT 1 1 1 1\nWIDTH 2\nHEIGHT 1\nDATA ";

  /** The two sizes, a run of four bytes, and a reference that repeats them seven times. */
  private static final String COMPRESSED = "\10\0\0\0\40\0\0\0" + "\3\0\0\200\77" + "\340\23\3";

  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    List<byte[]> seeds = CloudSeeds.written(CloudFormat.PCD, folder);
    seeds.add((HEADER + "ascii\n1 2 3 0\nnan 5 6 50000000\n").getBytes(ISO_8859_1));
    seeds.add((HEADER + "binary_compressed\n" + COMPRESSED).getBytes(ISO_8859_1));
    return seeds;
  }

  @Override
  public String fileName() {
    return "input.pcd";
  }
}
