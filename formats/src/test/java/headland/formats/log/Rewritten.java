package headland.formats.log;

import headland.core.recording.Entry;
import headland.core.rig.Rig;
import headland.core.testing.TestData;
import headland.formats.ListedRecording;
import headland.formats.bag.BagRecorder;
import headland.formats.ros.CloudLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes test recordings: as a bag, or through that into any container of rewrite.py. */
public final class Rewritten {
  /** Its clouds have some 30 KB, so a chunk holds two or three seconds. */
  public static final CloudLayout MEDIUM =
      new CloudLayout(CloudLayout.Driver.OUSTER, 16, 96, 1, 0.1);

  private Rewritten() {}

  /** In the order given. */
  public static Path bag(List<Entry> entries, Path file) {
    new BagRecorder(BagRecorder.Compression.NONE, Map.of())
        .write(new ListedRecording(Rig.EMPTY, entries), file);
    return file;
  }

  /** The file that holds the messages. Its folder has nothing of the original. */
  public static Path as(String kind, List<Entry> entries, Path folder) throws IOException {
    Path original = bag(entries, folder.resolve("original"));
    String ending = kind.startsWith("bag") ? ".bag" : kind.contains("ros1") ? ".mcap" : "";
    Path out = folder.resolve("run" + ending);
    TestData.runPython("src/test/python/rewrite.py", original, out, kind);
    Files.delete(original);
    try (Stream<Path> files = Files.walk(out)) {
      return files
          .filter(file -> Files.isRegularFile(file) && !file.endsWith("metadata.yaml"))
          .findFirst()
          .orElseThrow();
    }
  }
}
