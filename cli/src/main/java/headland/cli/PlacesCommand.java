package headland.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "places",
    header = "Score and train place recognisers.",
    footer = {"", "Example:", "  headland places eval run.bag --truth truth.tum --rows rows.csv"},
    synopsisSubcommandLabel = "ACTION",
    commandListHeading = "Actions:%n",
    subcommands = {PlacesEvalCommand.class, PlacesTrainCommand.class, PlacesExportCommand.class})
final class PlacesCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
