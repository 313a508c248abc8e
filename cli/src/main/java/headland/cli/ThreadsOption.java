package headland.cli;

import headland.core.InputException;
import picocli.CommandLine.Option;

/** {@code --threads}, for commands that compute. A picocli mixin. */
final class ThreadsOption {
  /** Far above any machine that Headland runs on; more is a typing error. */
  private static final int MAX_THREADS = 1024;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads to use (default: all cores).")
  private int threads = Runtime.getRuntime().availableProcessors();

  int count() {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new InputException(
          "--threads must be from 1 to " + MAX_THREADS + ", not " + threads + ".");
    }
    return threads;
  }
}
