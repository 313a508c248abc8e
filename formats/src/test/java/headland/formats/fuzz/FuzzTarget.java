package headland.formats.fuzz;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A parser under test. Every test class named {@code *Fuzzer} implements this, and is then run by
 * both {@code scripts/fuzz} and {@link MutationTest}.
 */
public interface FuzzTarget {
  /** Whole, valid inputs of some kilobytes each. Writers may use the empty {@code folder}. */
  List<byte[]> seeds(Path folder) throws IOException;

  /**
   * Reads all of the file, which is alone in its folder. Anything thrown but {@link
   * headland.core.InputException} is a finding.
   */
  void read(Path file) throws IOException;

  /** What to call the file, for a parser that goes by its name. */
  default String fileName() {
    return "input";
  }
}
