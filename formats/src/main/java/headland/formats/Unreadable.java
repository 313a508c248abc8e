package headland.formats;

import headland.core.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words a failure of the file system for the user. */
public final class Unreadable {
  private Unreadable() {}

  public static InputException file(Path path, IOException failure) {
    String cause =
        switch (failure) {
          case NoSuchFileException _ -> " does not exist. Check the path.";
          case AccessDeniedException _ -> " may not be read. Check its permissions.";
          default -> " cannot be read (" + failure.getMessage() + "). Check the path and the disk.";
        };
    return new InputException(path + cause, failure);
  }
}
