package headland.workflows.places;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.places.DescriptorNetwork;
import headland.core.places.DescriptorNetwork.Schedule;
import headland.core.places.DescriptorNetwork.Trained;
import headland.core.places.Place;
import headland.core.places.Recogniser;
import headland.core.recording.Recording;
import headland.core.time.TimeWindow;
import headland.formats.places.ModelFile;
import headland.mapping.recognition.Protocol;
import headland.mapping.recognition.Revisits;
import headland.mapping.recognition.Score;
import headland.workflows.Inputs;
import headland.workflows.OutputFile;
import headland.workflows.OutputFolder;
import headland.workflows.PlaceSource;
import headland.workflows.SensorOptions;
import headland.workflows.places.Recognisers.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Scores place recognisers, trains one, and exports the keyframes for others.
 *
 * {@snippet :
 * PlacesWorkflow workflow = new PlacesWorkflow(threads);
 * Drive drive = workflow.read(recording, new Truth(trajectory, Optional.of(rows)));
 * PlacesResult result = workflow.evaluate(drive, Optional.empty(), Methods.DEFAULT);
 * }
 *
 * @param window of the recording; a database is read whole
 * @param stages is given the name of each stage, and returns what hears the share of it done
 */
public record PlacesWorkflow(
    SensorOptions sensors,
    TimeWindow window,
    int threads,
    Function<String, DoubleConsumer> stages) {
  /** A day's training on a laptop. */
  private static final int MAX_STEPS = 1_000_000;

  /** What an export wrote. */
  public record Exported(int keyframes, List<String> warnings, Map<String, Object> document) {}

  public PlacesWorkflow(int threads) {
    this(SensorOptions.AUTOMATIC, TimeWindow.ALL, threads, _ -> _ -> {});
  }

  /** The keyframes of any recording, which is left open. */
  public Drive read(Recording recording, Truth truth) {
    Warnings warnings = new Warnings();
    RetimedRecording retimed = Inputs.of(recording, sensors, warnings);
    return truth.label(recording.name(), places(retimed, window, warnings), warnings);
  }

  /** Scores a drive against itself, or against a database. */
  public PlacesResult evaluate(Drive drive, Optional<Drive> database, Methods methods) {
    return score(drive, database, Recognisers.chosen(methods, database.isPresent()));
  }

  /** The same from files. */
  public PlacesResult evaluate(PlacesInput input, Optional<PlacesInput> database, Methods methods) {
    if (database.isPresent() && database.get().rows().isPresent() != input.rows().isPresent()) {
      throw new InputException(
          "The same-row rule needs both --rows and --database-rows. Give both or neither.");
    }
    var recognisers = Recognisers.chosen(methods, database.isPresent());
    Optional<Supplier<Drive>> remembered = database.map(files -> prepare(files, TimeWindow.ALL));
    Drive drive = prepare(input, window).get();
    Optional<Drive> other = remembered.map(Supplier::get);
    if (database.filter(input::sharesOnlyTruthWith).isPresent()
        && other.orElseThrow().span().overlaps(drive.span())) {
      throw new InputException(
          "%s cannot be the truth of two recordings whose times overlap. Give --database-truth."
              .formatted(input.truth()));
    }
    return score(drive, other, recognisers);
  }

  /** The same, with the table and the curves written into a folder. */
  public PlacesResult evaluate(
      PlacesInput input, Optional<PlacesInput> database, Methods methods, Path folder) {
    try (OutputFolder output = OutputFolder.open(folder, "places eval", RecallFiles.NAMES)) {
      PlacesResult result = evaluate(input, database, methods);
      RecallFiles.write(result, output);
      output.commit(result.document());
      return result;
    }
  }

  /** Trains the network on a drive, and writes its model. */
  public TrainingResult train(PlacesInput input, int steps, int seed, Path file) {
    return train(prepare(input, window), steps, seed, file);
  }

  /** The same on a drive that is asked for once all else is known to be in order. */
  public TrainingResult train(Supplier<Drive> source, int steps, int seed, Path file) {
    if (steps < 0 || steps > MAX_STEPS) {
      throw new InputException("--steps must be from 0 to " + MAX_STEPS + ", not " + steps + ".");
    }
    OutputFile output = new OutputFile(file);
    if (Files.exists(file) && !ModelFile.isOne(file)) {
      throw new InputException(
          file + " is not a model, and would be overwritten. Choose another name.");
    }
    DescriptorNetwork network = Recognisers.network();
    Drive drive = source.get();
    Schedule schedule = new Schedule(steps, seed, threads);
    Trained trained = network.train(drive.keyframes(), schedule, stages.apply("Training"));
    output.write(aside -> ModelFile.write(aside, trained.model()));
    return new TrainingResult(drive.keyframes().size(), schedule, trained, drive.warnings());
  }

  /** Writes the keyframes that {@code evaluate} uses, for another program to describe. */
  public Exported export(List<Path> inputs, Path folder) {
    Warnings warnings = new Warnings();
    try (RetimedRecording recording = Inputs.open(inputs, sensors, threads, warnings);
        OutputFolder output = OutputFolder.open(folder, "places export", KeyframeFiles.NAMES)) {
      List<Place> places = places(recording, window, warnings);
      KeyframeFiles.write(places, output);
      var document =
          output.commit(
              new TreeMap<>(Map.of("keyframes", places.size(), "warnings", warnings.lines())));
      return new Exported(places.size(), warnings.lines(), document);
    }
  }

  /** Reads the truth now, so that a fault in it shows at once, and the recording when asked. */
  private Supplier<Drive> prepare(PlacesInput input, TimeWindow part) {
    Warnings warnings = new Warnings();
    Truth truth = Truth.read(input, warnings);
    return () -> {
      try (RetimedRecording recording =
          Inputs.open(input.recording(), sensors, threads, warnings)) {
        return truth.label(recording.name(), places(recording, part, warnings), warnings);
      }
    };
  }

  private List<Place> places(RetimedRecording recording, TimeWindow part, Warnings warnings) {
    return new PlaceSource(sensors, part, threads)
        .read(recording, warnings, stages.apply("Tracking"));
  }

  private PlacesResult score(
      Drive drive, Optional<Drive> database, Map<String, Function<Scene, Recogniser>> recognisers) {
    Protocol protocol =
        database
            .map(other ->
                Protocol.across(
                    other.keyframes(), drive.keyframes(), drive.hasRows() && other.hasRows()))
            .orElseGet(() -> Protocol.within(drive.keyframes(), drive.hasRows()));
    Revisits revisits = protocol.revisits();
    if (revisits.loops() == 0) {
      throw nothingToRecognise(drive, database);
    }
    List<Score> scores = new ArrayList<>();
    recognisers.forEach((name, maker) -> {
      Scene scene =
          new Scene(
              database.orElse(drive).places(),
              database.map(_ -> drive.places()),
              threads,
              stages.apply("Describing"));
      scores.add(protocol.score(maker.apply(scene), stages.apply("Scoring " + name)));
    });
    List<String> warnings =
        Stream.concat(Stream.of(drive), database.stream())
            .flatMap(one -> one.warnings().stream())
            .distinct()
            .toList();
    return new PlacesResult(
        drive.name(),
        database.map(Drive::name),
        revisits,
        protocol.criteria(),
        protocol.mainCriterion(),
        scores,
        warnings);
  }

  private static InputException nothingToRecognise(Drive drive, Optional<Drive> database) {
    return new InputException(
        database
            .map(other ->
                "%s never comes within %d m of %s%s.\nGive both truths in one frame, and the same labels to the same rows."
                    .formatted(
                        drive.name(),
                        Protocol.MAIN_METRES,
                        other.name(),
                        drive.hasRows() ? " in the same row" : ""))
            .orElse(
                "%s has %d keyframes, and none after the first %d revisits a place.\nGive a drive that returns, or another as --database."
                    .formatted(drive.name(), drive.keyframes().size(), Protocol.WARM_UP)));
  }
}
