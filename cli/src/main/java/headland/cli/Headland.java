package headland.cli;

import headland.workflows.Version;
import java.io.PrintWriter;
import java.util.List;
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
    versionProvider = Headland.VersionLine.class)
public final class Headland {
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          InspectCommand.class,
          MapCommand.class,
          LocalizeCommand.class,
          EvalCommand.class,
          ExportCommand.class,
          GraphCommand.class,
          PlacesCommand.class,
          SimulateCommand.class,
          CommandLine.HelpCommand.class);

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
    CommandLine commandLine = new CommandLine(headland);
    commandsFor(arguments).forEach(commandLine::addSubcommand);
    commandLine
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

  /** Only the command that is named, if one is: reading the options of all takes a while. */
  private static List<Class<?>> commandsFor(String[] arguments) {
    for (Class<?> command : COMMANDS) {
      Command about = command.getAnnotation(Command.class);
      if (arguments.length > 0 && about.name().equals(arguments[0]) && !about.helpCommand()) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  static final class VersionLine implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"headland " + Version.current()};
    }
  }
}
