package headland.formats.cloud;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.core.Warnings;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The kinds of file that hold one scan each. */
enum ScanFormat {
  KITTI(".bin"),
  PCD(".pcd"),
  PLY(".ply"),
  LAS(".las"),
  LAZ(".laz");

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

  /** Whether maps are usually kept in this format. */
  boolean isForMaps() {
    return this == LAS || this == LAZ;
  }

  /** Calls {@code content} for the file's bytes, unless the format has a reader that streams. */
  PointTable read(Path file, Supplier<ByteBuffer> content, int threads, Warnings warnings) {
    return switch (this) {
      case KITTI -> kitti(content.get());
      case PCD -> PcdFile.parse(content.get());
      case PLY -> PlyFile.parse(content.get());
      case LAS, LAZ -> LasScan.read(file, threads, warnings);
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
