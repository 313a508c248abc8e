package headland.formats.compression;

import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.formats.MalformedException;
import headland.formats.fuzz.FuzzTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

final class Lz4Fuzzer implements FuzzTarget {
  private static final int SIZE = 3000;

  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    byte[] noise = new byte[SIZE];
    new Random(1).nextBytes(noise);
    byte[] mixed = noise.clone();
    for (int i = 100; i < SIZE; i++) {
      mixed[i] = i % 50 < 30 ? mixed[i - 1 - i / 50] : mixed[i];
    }
    return List.of(
        Lz4FrameTest.compress(noise),
        Lz4FrameTest.compress(mixed),
        Lz4FrameTest.compress("row".repeat(SIZE / 3).getBytes(US_ASCII)));
  }

  @Override
  public void read(Path file) throws IOException {
    byte[] packed = Files.readAllBytes(file);
    try {
      Codec.LZ4.inflate(packed, packed.length, new byte[SIZE], SIZE);
    } catch (MalformedException e) {
      throw e.in(file, "");
    }
  }
}
