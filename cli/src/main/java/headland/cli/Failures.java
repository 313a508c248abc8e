package headland.cli;

import headland.core.InputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into one or two lines and an exit status. */
final class Failures {
  private Failures() {}

  static int badUsage(ParameterException problem, PrintWriter err) {
    err.println("error: " + String.valueOf(problem.getMessage()).replaceFirst("^Error: ", ""));
    if (!UnmatchedArgumentException.printSuggestions(problem, err)) {
      String command = problem.getCommandLine().getCommandSpec().qualifiedName();
      err.println("See '" + command + " --help'.");
    }
    return ExitCode.USAGE;
  }

  static int report(Throwable problem, boolean debug, PrintWriter err) {
    if (isInterrupted()) {
      return ExitCode.SOFTWARE;
    } else if (debug) {
      problem.printStackTrace(err);
    }
    Throwable cause = explanation(problem);
    err.println("error: " + describe(cause));
    return cause instanceof InputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
  }

  /** After Ctrl-C the working files are cleared, and whatever was writing them fails. */
  private static boolean isInterrupted() {
    try {
      return Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
    } catch (IllegalStateException _) {
      return true;
    }
  }

  /** The failure itself, without the wrappers that carried it across threads and lambdas. */
  private static Throwable explanation(Throwable problem) {
    for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException
          || cause instanceof IOException
          || cause instanceof OutOfMemoryError) {
        return cause;
      }
    }
    return problem;
  }

  private static String describe(Throwable cause) {
    return switch (cause) {
      case InputException input -> String.valueOf(input.getMessage());
      case NoSuchFileException file -> file.getFile() + " does not exist.";
      case AccessDeniedException file -> file.getFile() + ": permission denied.";
      case IOException other -> "Reading or writing failed: " + other.getMessage();
      case OutOfMemoryError _ -> "Out of memory. Allow more, as with HEADLAND_JAVA_OPTS=-Xmx8g.";
      default -> cause + "\nThis is a fault in Headland. Run again with --debug to see where.";
    };
  }
}
