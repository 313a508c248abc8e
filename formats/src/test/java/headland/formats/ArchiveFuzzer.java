package headland.formats;

import com.github.luben.zstd.Zstd;
import headland.core.testing.TestData;
import headland.formats.fuzz.LogTarget;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Recordings that are packed whole, as zstd or in a zip file. */
final class ArchiveFuzzer implements LogTarget {
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    byte[] plain =
        Files.readAllBytes(TestData.path("bags/mcap/conformance/TenMessages/TenMessages.mcap"));
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(zipped)) {
      ZipEntry entry = new ZipEntry("run/run_0.mcap");
      entry.setTime(0);
      zip.putNextEntry(entry);
      zip.write(plain);
    }
    return List.of(Zstd.compress(plain), zipped.toByteArray());
  }
}
