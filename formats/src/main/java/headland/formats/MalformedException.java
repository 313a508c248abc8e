package headland.formats;

import headland.core.InputException;

/**
 * Bytes that break their format. The message is only the cause: whoever knows the file adds its
 * name and the remedy through {@link #in}.
 */
public final class MalformedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public MalformedException(String cause) {
    super(cause);
  }

  /** The error to show to the user. */
  public InputException in(Object source, String remedy) {
    return new InputException("Cannot read " + source + ": " + getMessage() + ". " + remedy, this);
  }
}
