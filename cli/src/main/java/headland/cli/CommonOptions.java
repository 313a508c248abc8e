package headland.cli;

import headland.formats.text.Json;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command, and the printing that they govern. A picocli mixin. */
final class CommonOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(names = "--json", description = "Print the result as one JSON document.")
  private boolean json;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  /** Prints a command's result on standard output, in the form that the user chose. */
  void print(Supplier<String> text, Supplier<Map<String, ? extends @Nullable Object>> document) {
    command
        .commandLine()
        .getOut()
        .println((json ? Json.format(document.get()) : plain(text.get())).stripTrailing());
  }

  /** Prints each warning on standard error. */
  void warn(List<String> warnings) {
    warnings.forEach(warning -> err().println("warning: " + plain(warning)));
  }

  /** Names come from recordings, and may not steer the terminal. */
  static String plain(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\\n]]", "?");
  }

  PrintWriter err() {
    return command.commandLine().getErr();
  }

  /** Whether standard error is a terminal. Java cannot tell, so the launcher says. */
  boolean drawsProgress() {
    return Boolean.getBoolean("headland.terminal");
  }
}
