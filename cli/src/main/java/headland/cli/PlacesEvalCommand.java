package headland.cli;

import headland.core.InputException;
import headland.workflows.places.Methods;
import headland.workflows.places.PlacesInput;
import headland.workflows.places.PlacesResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "eval",
    header = "Score place recognisers by HortiMulti's protocol.",
    description = "Keyframes 1 m apart are looked up in the recording's past, or in a database.",
    footer = {
      "",
      "Examples:",
      "  headland places eval run.bag --truth truth.tum --rows rows.csv -o run-places",
      "  headland places eval b.bag --truth b.tum --database a.bag \\",
      "      --database-truth a.tum"
    },
    customSynopsis = "headland places eval [OPTIONS] INPUT... --truth TUM",
    sortOptions = false)
final class PlacesEvalCommand implements Runnable {
  @Mixin private TruthOptions truth;

  @Option(
      names = "--database",
      paramLabel = "INPUT",
      description = "Another recording to search. Repeat it for the parts of a split one.")
  private List<Path> database = new ArrayList<>();

  @Option(
      names = "--database-truth",
      paramLabel = "TUM",
      description = "Its truth, in the same frame (default: that of --truth).")
  private @Nullable Path databaseTruth;

  @Option(names = "--database-rows", paramLabel = "CSV", description = "Its row labels.")
  private @Nullable Path databaseRows;

  @Option(
      names = "--descriptors",
      paramLabel = "FILE",
      description =
          "Score another program: a time and a vector for each keyframe of places export.")
  private @Nullable Path descriptors;

  @Option(
      names = "--database-descriptors",
      paramLabel = "FILE",
      description = "The same for the database.")
  private @Nullable Path databaseDescriptors;

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "Score PointNetPGAP, from places train.")
  private @Nullable Path model;

  @Option(
      names = "--methods",
      split = "\\s*,\\s*",
      splitSynopsisLabel = ",",
      hideParamSyntax = true,
      paramLabel = "LIST",
      description = "Score only these, named as in the results.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "DIR",
      description = "A folder for the curves and the whole table.")
  private @Nullable Path folder;

  @Mixin private PlacesOptions options;
  @Mixin private CommonOptions common;

  @Override
  public void run() {
    PlacesInput input = truth.of(options.inputs());
    Optional<PlacesInput> other = database(input);
    Methods methods =
        new Methods(
            names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList(),
            Optional.ofNullable(model),
            Optional.ofNullable(descriptors),
            Optional.ofNullable(databaseDescriptors));
    Path output = folder;
    PlacesResult result =
        options.run(
            common,
            workflow ->
                output == null
                    ? workflow.evaluate(input, other, methods)
                    : workflow.evaluate(input, other, methods, output));
    common.warn(result.warnings());
    common.print(() -> PlacesSummary.text(result, Optional.ofNullable(output)), result::document);
  }

  private Optional<PlacesInput> database(PlacesInput input) {
    if (database.isEmpty()) {
      if (databaseTruth != null || databaseRows != null) {
        throw new InputException(
            "--database-truth and --database-rows describe a --database. Give that too.");
      }
      return Optional.empty();
    }
    // One file may hold the truth of both drives, and then one may hold the labels of both.
    return Optional.of(
        databaseTruth == null
            ? new PlacesInput(
                database, input.truth(), Optional.ofNullable(databaseRows).or(input::rows))
            : new PlacesInput(database, databaseTruth, Optional.ofNullable(databaseRows)));
  }
}
