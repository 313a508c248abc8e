package headland.cli;

import headland.workflows.Version;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. Exit status: 0 done, 2 bad usage or bad input, 1 anything else. */
@Command(
    name = "headland",
    description = "Mapping for robots in polytunnels, orchards and off-road ground.",
    footer = {"", "Example:", "  headland map run.bag -o run-map"},
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Headland.VersionLine.class,
    subcommands = {
      DemoCommand.class,
      MapCommand.class,
      EvalCommand.class,
      SimulateCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Headland {
  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an error.")
  private boolean debug;

  private Headland() {}

  public static void main(String[] arguments) {
    StandardError.reclaim();
    System.exit(
        run(
            new PrintWriter(System.out, true, System.out.charset()),
            new PrintWriter(System.err, true, System.err.charset()),
            arguments));
  }

  /** Runs one command line and returns its exit status. */
  static int run(PrintWriter out, PrintWriter err, String... arguments) {
    Headland headland = new Headland();
    CommandLine commandLine =
        new CommandLine(headland)
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler((problem, _) -> Failures.badUsage(problem, err))
            .setExecutionExceptionHandler(
                (problem, _, _) -> Failures.report(problem, headland.debug, err));
    try {
      return commandLine.execute(arguments);
    } catch (OutOfMemoryError problem) {
      return Failures.report(problem, headland.debug, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"headland " + Version.current()};
    }
  }
}
