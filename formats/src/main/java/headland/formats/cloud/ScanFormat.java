package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of file that hold one scan each. */
enum ScanFormat {
  KITTI(".bin"),
  PCD(".pcd"),
  PLY(".ply");

  private final String extension;

  ScanFormat(String extension) {
    this.extension = extension;
  }

  static Optional<ScanFormat> of(Path file) {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    for (ScanFormat format : values()) {
      if (name.endsWith(format.extension)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  String extension() {
    return extension;
  }

  PointTable parse(ByteBuffer file) {
    return switch (this) {
      case KITTI -> kitti(file);
      case PCD -> PcdFile.parse(file);
      case PLY -> PlyFile.parse(file);
    };
  }

  private static PointTable kitti(ByteBuffer file) {
    PointColumns columns = new PointColumns();
    for (String name : List.of("x", "y", "z", "intensity")) {
      columns.add(name, FieldType.FLOAT32, 1);
    }
    if (file.limit() % columns.pointBytes() != 0) {
      throw new MalformedException(
          "its " + file.limit() + " bytes are no whole number of KITTI points (four float32 each)");
    }
    int count = PointTable.checkedCount(file.limit() / columns.pointBytes());
    return columns.byPoint(file.order(LITTLE_ENDIAN), count);
  }
}
