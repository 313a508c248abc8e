package headland.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.formats.bag.BagFraming;
import headland.formats.mcap.McapFraming;
import headland.formats.rosbag2.BareCloud;
import headland.formats.rosbag2.Db3File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** The kinds of file that hold ROS messages, told apart by their first bytes and not by name. */
enum Container {
  BAG,
  MCAP,
  DATABASE,
  BARE_CLOUD,
  ZSTD,
  ZIP,
  /** Nothing but zeros or part of a magic number: its recorder died before it wrote to disk. */
  BLANK,
  UNKNOWN;

  /** Enough for a cloud's header and fields. */
  private static final int HEAD_BYTES = 1024;

  private static final String ZSTD_MAGIC = "(\u00b5/\u00fd";
  private static final String ZIP_MAGIC = "PK\3\4";

  static Container of(Path file) {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(HEAD_BYTES);
    } catch (IOException e) {
      throw Unreadable.file(file, e);
    }
    String head = new String(bytes, ISO_8859_1);
    if (head.startsWith(BagFraming.MAGIC)) {
      return BAG;
    } else if (head.startsWith(McapFraming.MAGIC)) {
      return MCAP;
    } else if (head.startsWith(Db3File.MAGIC)) {
      return DATABASE;
    } else if (head.startsWith(ZSTD_MAGIC)) {
      return ZSTD;
    } else if (head.startsWith(ZIP_MAGIC)) {
      return ZIP;
    } else if (BareCloud.startsAsOne(ByteBuffer.wrap(bytes))) {
      return BARE_CLOUD;
    }
    String written = head.replace("\0", "");
    return BagFraming.MAGIC.startsWith(written) || McapFraming.MAGIC.startsWith(written)
        ? BLANK
        : UNKNOWN;
  }

  /** Whether the first bytes left no doubt. */
  boolean isRecognised() {
    return this != BLANK && this != UNKNOWN;
  }
}
