package headland.workflows;

import headland.core.InputException;
import headland.formats.text.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** What every {@code run.json} says: which command made the folder's run, and which files. */
record RunFile(String command, List<String> files) {
  static final String NAME = "run.json";

  /** Rises when a key changes its meaning or goes; new keys do not raise it. */
  private static final int VERSION = 1;

  static RunFile read(Path file) throws IOException {
    Object document;
    try {
      document = JSON.std.anyFrom(Files.readAllBytes(file));
    } catch (JacksonException e) {
      throw new InputException(foreign(file), e);
    }
    if (!(document instanceof Map<?, ?> keys
        && keys.get("version") instanceof Integer version
        && keys.get("command") instanceof String command
        && keys.get("files") instanceof List<?> files)) {
      throw new InputException(foreign(file));
    }
    if (version > VERSION) {
      throw new InputException(
          file + " was written by a newer Headland. Choose another output folder.");
    }
    return new RunFile(command, files.stream().map(String::valueOf).toList());
  }

  /** Writes these keys and then {@code details}, and returns them all. */
  Map<String, @Nullable Object> write(Path file, Map<String, ?> details) throws IOException {
    Map<String, @Nullable Object> document = new LinkedHashMap<>();
    document.put("version", VERSION);
    document.put("command", command);
    document.put("files", files);
    document.putAll(details);
    Files.writeString(file, Json.format(document));
    return document;
  }

  private static String foreign(Path file) {
    return file
        + " is not the record of a Headland run, and would be overwritten."
        + " Move it, or choose another output folder.";
  }
}
