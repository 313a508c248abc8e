package headland.workflows;

import headland.core.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A result that is one file, replaced only once it is whole. Make this before the long work. */
public record OutputFile(Path path) {
  /** Writes the content to the file that it is given. */
  public interface Content {
    void writeTo(Path file) throws IOException;
  }

  public OutputFile {
    Path folder = path.toAbsolutePath().getParent();
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new InputException(path + " is not a file. Name one.");
    } else if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw new InputException(
          "Cannot write " + path + ". Choose a folder that exists and may be written to.");
    }
  }

  public void write(Content content) {
    Path aside =
        path.resolveSibling(
            ".headland-" + ProcessHandle.current().pid() + "-" + path.getFileName());
    try {
      try {
        content.writeTo(aside);
        Files.move(aside, path, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(aside);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + path, e);
    }
  }
}
