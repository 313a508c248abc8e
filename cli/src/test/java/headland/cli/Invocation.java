package headland.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What one command line printed, and its exit status. */
record Invocation(int status, String out, String err) {
  /** Runs {@code headland} in this process. */
  static Invocation of(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Headland.run(
            new PrintWriter(out),
            new PrintWriter(err),
            Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Invocation(status, out.toString(), err.toString());
  }
}
