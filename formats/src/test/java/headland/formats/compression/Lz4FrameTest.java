package headland.formats.compression;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import headland.core.testing.TestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import net.jpountz.lz4.LZ4FrameOutputStream;
import net.jpountz.lz4.LZ4FrameOutputStream.BLOCKSIZE;
import net.jpountz.lz4.LZ4FrameOutputStream.FLG;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Lz4FrameTest {
  @TempDir Path folder;

  @Test
  void undoesTheReferenceCompressorForEveryKindOfRun() throws IOException {
    Random random = new Random(3);
    for (int trial = 0; trial < 200; trial++) {
      byte[] plain =
          repetitive(random, random.nextInt(1, 2 << random.nextInt(18)), trial % 10 != 0);
      byte[] packed = compress(plain);
      byte[] inflated = new byte[plain.length];
      Lz4Frame.inflate(packed, packed.length, inflated, plain.length);
      assertArrayEquals(plain, inflated);
    }
  }

  @Test
  void undoesLinkedBlocksOfEverySize() throws IOException {
    Random random = new Random(5);
    for (int trial = 0; trial < 60; trial++) {
      byte[] plain = repetitive(random, random.nextInt(1, 200_000), trial % 10 != 0);
      Files.write(folder.resolve("plain" + trial), plain);
    }
    TestData.runPython("src/test/python/compress_linked.py", folder);
    for (int trial = 0; trial < 60; trial++) {
      byte[] plain = Files.readAllBytes(folder.resolve("plain" + trial));
      byte[] packed = Files.readAllBytes(folder.resolve("plain" + trial + ".lz4"));
      byte[] inflated = new byte[plain.length];
      Lz4Frame.inflate(packed, packed.length, inflated, plain.length);
      assertArrayEquals(plain, inflated);
    }
  }

  @Test
  void aChangedByteFailsTheChecksum() throws IOException {
    byte[] plain = new byte[1000];
    new Random(4).nextBytes(plain);
    byte[] packed = compress(plain);
    packed[500]++;
    assertThatThrownBy(() -> Lz4Frame.inflate(packed, packed.length, plain, plain.length))
        .hasMessageContaining("checksum");
  }

  /** Without repeats it is noise, which is stored uncompressed. */
  static byte[] repetitive(Random random, int length, boolean repeats) {
    byte[] plain = new byte[length];
    random.nextBytes(plain);
    for (int at = 1; repeats && at < plain.length; at += random.nextInt(40)) {
      int distance = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(17)));
      int end = Math.min(plain.length, at + random.nextInt(2 << random.nextInt(10)));
      for (; at < end; at++) {
        plain[at] = plain[at - distance];
      }
    }
    return plain;
  }

  static byte[] compress(byte[] plain) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream frame =
        new LZ4FrameOutputStream(
            packed,
            BLOCKSIZE.SIZE_64KB,
            plain.length,
            FLG.Bits.BLOCK_INDEPENDENCE,
            FLG.Bits.BLOCK_CHECKSUM,
            FLG.Bits.CONTENT_SIZE,
            FLG.Bits.CONTENT_CHECKSUM)) {
      frame.write(plain);
    }
    return packed.toByteArray();
  }
}
