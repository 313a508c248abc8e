package headland.core;

/**
 * The user's input cannot be used. The message is one or two lines that name the file, the cause
 * and the remedy, fit to be shown as it is.
 */
public class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
