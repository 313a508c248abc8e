package headland.formats.fuzz;

import headland.core.Warnings;
import headland.formats.log.RawMessage;
import java.nio.file.Path;

/** A target whose input is a container: topics that are never decoded are read as well. */
public interface LogTarget extends RecordingTarget {
  @Override
  default void read(Path file) {
    RawMessage.allIn(file, new Warnings());
    RecordingTarget.super.read(file);
  }
}
