package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import headland.core.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CloudWriterTest {
  private static final Vec3 UTM = new Vec3(276_726.563, 4_685_961.482, 272.809);

  /** More than one buffer's worth in every format. */
  private static final int SIZE = 20_000;

  @TempDir Path folder;

  @Test
  void laspyReadsEachPointToTheMillimetreWithItsIntensityOnOneScale() {
    Path file = folder.resolve("map.las");
    try (CloudWriter writer = CloudWriter.open(file, CloudFormat.LAS)) {
      // The first batch looks like fractions; only the second shows that the scale is a byte's.
      writer.write(line(1), UTM);
      writer.write(line(255), UTM.plus(Vec3.Z));
    }
    List<String> lines = laspy(file);
    assertThat(lines).hasSize(2 + 2 * SIZE).startsWith("1.4 6 40000 40000");
    double length = (SIZE - 1) / 64.0;
    assertArrayEquals(
        new double[] {UTM.x(), UTM.y() - length, UTM.z(), UTM.x() + length, UTM.y(), UTM.z() + 1},
        numbers(lines.get(1)),
        6e-4);
    for (int i = 0; i < 2 * SIZE; i++) {
      double along = i % SIZE / 64.0;
      boolean first = i < SIZE;
      assertArrayEquals(
          new double[] {
            UTM.x() + along, UTM.y() - along, UTM.z() + (first ? 0 : 1), first ? 257 : 65_535, 1, 1
          },
          numbers(lines.get(2 + i)),
          6e-4);
    }
  }

  @Test
  void aLasFileWithoutPointsIsStillValid() {
    CloudWriter.open(folder.resolve("map.las"), CloudFormat.LAS).close();
    assertThat(laspy(folder.resolve("map.las"))).startsWith("1.4 6 0 0");
  }

  @ParameterizedTest
  @CsvSource({
    "PLY, false, element vertex 20000|property float x, end_header",
    "PLY, true, element vertex 20000|property double x, end_header",
    "PCD, false, SIZE 4 4 4 4|TYPE F F F F|COUNT 1 1 1 1|WIDTH 20000, DATA binary",
    "PCD, true, SIZE 8 8 8 4|TYPE F F F F|COUNT 1 1 1 1|WIDTH 20000, DATA binary"
  })
  void coordinatesAreFloat64OnlyWhenGeoreferenced(
      CloudFormat format, boolean far, String declaration, String lastLine) throws IOException {
    Path file = folder.resolve("map." + format.extension());
    try (CloudWriter writer = CloudWriter.open(file, format)) {
      writer.write(line(7), far ? UTM : Vec3.Y);
    }
    byte[] bytes = Files.readAllBytes(file);
    int pointBytes = far ? 28 : 16;
    assertThat(new String(bytes, 0, bytes.length - SIZE * pointBytes, ISO_8859_1))
        .contains(declaration.replace('|', '\n'))
        .endsWith(lastLine + "\n");
    ByteBuffer last =
        ByteBuffer.wrap(bytes).slice(bytes.length - pointBytes, pointBytes).order(LITTLE_ENDIAN);
    assertThat(far ? last.getDouble(8) : last.getFloat(4))
        .isEqualTo((far ? UTM.y() : 1) - (SIZE - 1) / 64.0);
    assertThat(last.getFloat(pointBytes - 4)).isEqualTo(7);
  }

  private static Cloud line(float intensity) {
    Cloud cloud = Cloud.allocate(SIZE);
    for (int i = 0; i < SIZE; i++) {
      cloud.x()[i] = i / 64f;
      cloud.y()[i] = -i / 64f;
      cloud.intensity()[i] = intensity;
    }
    return cloud;
  }

  private static List<String> laspy(Path file) {
    return TestData.runPython("src/test/python/read_with_laspy.py", file).lines().toList();
  }

  private static double[] numbers(String line) {
    return Arrays.stream(line.split(" ")).mapToDouble(Double::parseDouble).toArray();
  }
}
