package headland.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "simulate",
    header = "Write a simulated recording with exact truth.",
    footer = {"", "Example:", "  headland simulate polytunnel --length 50 -o run"},
    synopsisSubcommandLabel = "SCENE",
    commandListHeading = "Scenes:%n",
    subcommands = SimulatePolytunnelCommand.class)
final class SimulateCommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;
}
