package headland.formats.log;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.Zstd;
import headland.core.InputException;
import headland.core.Warnings;
import headland.core.recording.Entry;
import headland.formats.bag.Drive;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lengths that claim gigabytes, read in a JVM of 256 MB. */
class SmallHeapTest {
  private static final List<Entry> ROUND = Drive.rounds(0, 1, Rewritten.MEDIUM);
  private static final int GIGABYTES = 2_000_000_000;

  /** In an MCAP chunk, from its plain size to the name of its compression. */
  private static final int SIZE_TO_CODEC = 16;

  @TempDir Path folder;

  @Test
  void eachIsRefusedWithItsClaim() throws IOException, SQLException {
    Path bag = written("bag-lz4");
    Path mcap = written("mcap-zstd");
    List<Path> files =
        List.of(
            claiming(bag, "size=", "size=".length()),
            claiming(bag, "size=", "size=".length() + Integer.BYTES),
            grown(claiming(bag, "size=", "size=".length() + Integer.BYTES)),
            claiming(written("bag-bz2"), "size=", "size=".length()),
            claiming(mcap, "zstd", -SIZE_TO_CODEC),
            claiming(mcap, "zstd", "zstd".length()),
            databaseOfBombs());
    List<String> command = new ArrayList<>();
    command.add(ProcessHandle.current().info().command().orElseThrow());
    command.addAll(List.of("-Xmx256m", "--enable-native-access=ALL-UNNAMED"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Reader.class.getName()));
    files.forEach(file -> command.add(file.toString()));
    Process reader = new ProcessBuilder(command).redirectErrorStream(true).start();
    assertThat(new String(reader.getInputStream().readAllBytes(), UTF_8).lines())
        .hasSameSizeAs(files)
        .allSatisfy(
            line -> assertThat(line).contains(folder.toString(), "claims 2000000000 bytes"));
  }

  /** Prints why each file is refused. */
  static final class Reader {
    private Reader() {}

    static void main(String[] files) {
      for (String file : files) {
        try {
          IO.println(RawMessage.allIn(Path.of(file), new Warnings()).size() + " were read");
        } catch (InputException e) {
          IO.println(e.getMessage());
        }
      }
    }
  }

  private Path written(String kind) throws IOException {
    return Rewritten.as(kind, ROUND, Files.createDirectory(folder.resolve(kind)));
  }

  /** A copy with the claim at {@code offset} from where {@code text} first occurs. */
  private Path claiming(Path file, String text, int offset) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    int at = new String(bytes, ISO_8859_1).indexOf(text) + offset;
    ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).putInt(at, GIGABYTES);
    return Files.write(Files.createTempFile(folder, "claim", ""), bytes);
  }

  /** With a hole at its end, so that the file does have room for what is claimed. */
  private static Path grown(Path file) throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(2L * GIGABYTES);
    }
    return file;
  }

  private Path databaseOfBombs() throws IOException, SQLException {
    // A frame of this size declares it in the four bytes after its magic number and descriptor.
    byte[] bomb = Zstd.compress(new byte[100_000]);
    ByteBuffer.wrap(bomb).order(LITTLE_ENDIAN).putInt(Integer.BYTES + 1, GIGABYTES);
    Path file = written("db3");
    try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file);
        PreparedStatement update = database.prepareStatement("UPDATE messages SET data = ?")) {
      update.setBytes(1, bomb);
      update.execute();
    }
    return file;
  }
}
