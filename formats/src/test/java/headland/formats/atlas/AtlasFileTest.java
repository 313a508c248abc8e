package headland.formats.atlas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.cloud.Cloud;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.Origin;
import headland.core.geodesy.Uncertainty;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtlasFileTest {
  @TempDir Path folder;

  /** Put together from the documented layout. Every later release must read these bytes. */
  static byte[] version1() {
    ByteBuffer file = ByteBuffer.allocate(272).order(ByteOrder.LITTLE_ENDIAN);
    file.put("HEADLAND ATLAS\r\n".getBytes(StandardCharsets.US_ASCII)).putInt(1);
    file.putFloat(-1).putFloat(0.5f).putFloat(2).putFloat(1).putFloat(0).putFloat(0.25f);
    IntStream.of(0, 4, 1, 65_535, 8, 0, 0x3c00, 0x4000)
        .forEach(value -> file.putShort((short) value));
    int points = checksum(file, 20, 40);
    DoubleStream.of(0.25, 0.05, 52, -2, 90, 0.03, 0.04, 0.001).forEach(file::putDouble);
    file.putInt(32630).putInt(1).putInt(1).putLong(7);
    DoubleStream.of(0, 0, 0, 1, 4, 5, 6).forEach(file::putDouble);
    file.putLong(20).putInt(40).putInt(points);
    DoubleStream.of(-6.4, 6, 18.4).forEach(file::putDouble);
    file.putLong(20).putInt(40).putInt(points);
    return file.putLong(60).putInt(196).putInt(checksum(file, 60, 196)).array();
  }

  @Test
  void readsVersion1() throws IOException {
    try (AtlasFile file = AtlasFile.open(Files.write(folder.resolve("atlas.bin"), version1()))) {
      AtlasIndex index = file.index();
      Cloud cloud = file.read(index.views().getFirst().points());

      assertThat(List.of(index.cellMetres(), index.voxelMetres(), index.crs()))
          .isEqualTo(List.of(0.25, 0.05, 32630));
      assertThat(index.origin())
          .contains(new Origin(new Geodetic(52, -2, 90), new Uncertainty(0.03, 0.04, 0.001)));
      assertThat(index.views().getFirst().worldFromLidar())
          .isEqualTo(new StampedPose(7, new Pose(new Rotation(0, 0, 0, 1), new Vec3(4, 5, 6))));
      assertThat(index.tiles().getFirst().corner()).isEqualTo(new Vec3(-6.4, 6, 18.4));
      assertThat(List.of(cloud.point(0), cloud.point(1)))
          .containsExactly(new Vec3(-1, 3, 2), new Vec3(1, 65_537, 0));
      assertThat(cloud.intensity()).containsExactly(1, 2);
    }
  }

  @Test
  void keepsPointsToFewMillimetres() throws IOException {
    Random random = new Random(1);
    Cloud cloud = Cloud.allocate(500);
    for (int i = 0; i < cloud.size(); i++) {
      cloud.x()[i] = random.nextFloat(-200, 200);
      cloud.y()[i] = random.nextFloat(-3, 9);
      cloud.z()[i] = 1.5f;
    }
    Path path = folder.resolve("atlas.bin");
    try (AtlasFile file = AtlasFile.create(path)) {
      file.append(Cloud.allocate(0));
      file.finish(
          new AtlasIndex(
              1,
              0.2,
              Optional.empty(),
              0,
              List.of(),
              List.of(new AtlasIndex.StoredTile(Vec3.Z, file.append(cloud)))));
    }

    try (AtlasFile file = AtlasFile.open(path)) {
      Cloud read = file.read(file.index().tiles().getFirst().points());

      assertThat(file.index().origin()).isEmpty();
      assertThat(IntStream.range(0, cloud.size()))
          .allMatch(i -> read.point(i).distanceTo(cloud.point(i)) < 0.0032);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0,does not start",
    "16,newer Headland",
    "50,checksum",
    "100,checksum",
    "263,cut short"
  })
  void namesWhatIsWrongWithChangedByte(int at, String cause) throws IOException {
    byte[] bytes = version1();
    bytes[at]++;
    Path path = Files.write(folder.resolve("atlas.bin"), bytes);

    assertThatThrownBy(() -> new AtlasFuzzer().read(path))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(path.toString(), cause);
  }

  private static int checksum(ByteBuffer file, int start, int length) {
    CRC32C checksum = new CRC32C();
    checksum.update(file.slice(start, length));
    return (int) checksum.getValue();
  }
}
