/** The {@code headland} command. Each subcommand parses options, calls one workflow and prints. */
package headland.cli;
