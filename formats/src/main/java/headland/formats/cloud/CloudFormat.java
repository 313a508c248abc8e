package headland.formats.cloud;

import java.util.Locale;

/** The formats in which a map can be written. */
public enum CloudFormat {
  /** LAS 1.4, point format 6, to the millimetre. */
  LAS,
  /** Binary PLY. */
  PLY,
  /** Binary PCD. */
  PCD;

  /** The usual ending of a file name, without its dot. */
  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }
}
