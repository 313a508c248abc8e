package headland.formats.compression;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.MalformedException;
import headland.formats.fuzz.FuzzTarget;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import net.jpountz.lz4.LZ4Factory;

final class Lz4Fuzzer implements FuzzTarget {
  private static final int SIZE = 3000;

  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    Random random = new Random(1);
    byte[] noise = Lz4FrameTest.repetitive(random, SIZE, false);
    byte[] mixed = Lz4FrameTest.repetitive(random, SIZE, true);
    return List.of(Lz4FrameTest.compress(noise), Lz4FrameTest.compress(mixed), linked(mixed));
  }

  /** Three blocks, in a frame without checksums that marks them as linked. */
  private static byte[] linked(byte[] plain) {
    ByteBuffer frame = ByteBuffer.allocate(2 * SIZE).order(LITTLE_ENDIAN);
    frame.put(HexFormat.of().parseHex("04224d184040c0"));
    for (int start = 0; start < SIZE; start += SIZE / 3) {
      byte[] block = LZ4Factory.safeInstance().fastCompressor().compress(plain, start, SIZE / 3);
      frame.putInt(block.length).put(block);
    }
    return Arrays.copyOf(frame.array(), frame.position() + Integer.BYTES);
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
