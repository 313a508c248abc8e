package headland.formats.image;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.message.CompressedImage;
import headland.core.message.Image;
import headland.core.message.RawImage;
import headland.core.testing.TestData;
import headland.formats.MalformedException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImageFileTest {
  private static final int WIDTH = 14;
  private static final int HEIGHT = 10;
  private static final Map<Integer, List<String>> ENCODINGS_BY_PIXEL_BYTES =
      Map.of(
          1, List.of("mono8", "bayer_rggb8", "bayer_bggr8", "bayer_gbrg8"),
          2, List.of("16UC1", "bayer_grbg16", "yuv422", "yuv422_yuy2"),
          3, List.of("bgr8", "rgb8", "8UC3"),
          4, List.of("bgra8", "rgba8", "32FC1"),
          6, List.of("rgb16"));

  private static final RawImage GREY =
      new RawImage(0, 2, 2, "mono16", LITTLE_ENDIAN, 4, new byte[] {1, 2, 3, 4, 5, 6, 7, 8});

  @Test
  void everyEncodingGivesThePixelsThatOpenCvDoes(@TempDir Path folder) throws IOException {
    for (var group : ENCODINGS_BY_PIXEL_BYTES.entrySet()) {
      for (String encoding : group.getValue()) {
        byte[] data = new byte[WIDTH * HEIGHT * group.getKey()];
        new Random(1).nextBytes(data);
        for (int i = 3; encoding.equals("32FC1") && i < data.length; i += Float.BYTES) {
          data[i] = 0x40; // An exponent that makes no NaN.
        }
        Image image =
            new RawImage(0, WIDTH, HEIGHT, encoding, LITTLE_ENDIAN, WIDTH * group.getKey(), data);
        Files.write(folder.resolve(encoding + ".frame"), data);
        Files.write(
            folder.resolve(encoding + "." + new ImageFile(image).extension()), bytesOf(image));
      }
    }
    List<String> lines =
        TestData.runPython("src/test/python/compare_with_opencv.py", folder, HEIGHT)
            .lines()
            .toList();

    assertThat(lines)
        .hasSize(15)
        .allMatch(line -> line.endsWith(" 0.0") || line.matches("yuv.* 1.0"));
  }

  @Test
  void paddingByteOrderAndAWrongStepChangeNothing() throws IOException {
    byte[] padded = {2, 1, 4, 3, 99, 6, 5, 8, 7};

    assertThat(bytesOf(new RawImage(0, 2, 2, "mono16", BIG_ENDIAN, 5, padded)))
        .isEqualTo(bytesOf(GREY));
    assertThat(bytesOf(new RawImage(0, 2, 2, "mono16", LITTLE_ENDIAN, 2, GREY.data())))
        .isEqualTo(bytesOf(GREY));
  }

  @Test
  void aSizeThatTheDataCannotHoldIsRefused() {
    int huge = Integer.MAX_VALUE;
    assertThatThrownBy(() ->
            RawPixels.checked(new RawImage(0, huge, huge, "rgba16", BIG_ENDIAN, huge, GREY.data())))
        .isInstanceOf(MalformedException.class);
  }

  @Test
  void compressedFramesAreKnownByContentAndWrittenUntouched() throws IOException {
    byte[] png = bytesOf(GREY);
    Image misnamed = new CompressedImage(0, "jpeg", png);
    byte[] wrapped = ByteBuffer.allocate(12 + png.length).put(12, png).array();
    Image depth = new CompressedImage(0, "16UC1; compressedDepth png", wrapped);

    for (Image image : List.of(misnamed, depth)) {
      assertThat(new ImageFile(image).extension()).isEqualTo("png");
      assertThat(new ImageFile(image).size()).contains(new ImageFile.Size(2, 2));
      assertThat(bytesOf(image)).isEqualTo(png);
    }
    assertThat(new ImageFile(new CompressedImage(0, "h264", new byte[] {0, 0, 1})).extension())
        .isEqualTo("raw");
  }

  private static byte[] bytesOf(Image image) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new ImageFile(image).write(out);
    return out.toByteArray();
  }
}
