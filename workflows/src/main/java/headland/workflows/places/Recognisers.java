package headland.workflows.places;

import headland.core.InputException;
import headland.core.places.DescriptorNetwork;
import headland.core.places.DescriptorNetwork.Model;
import headland.core.places.Descriptors;
import headland.core.places.Place;
import headland.core.places.Recogniser;
import headland.core.places.SceneScale;
import headland.formats.places.DescriptorFile;
import headland.formats.places.ModelFile;
import headland.mapping.recognition.Fingerprint;
import headland.mapping.recognition.ScanContext;
import headland.mapping.recognition.VectorRecogniser;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** The list of recognisers. Their files are read here, so that a bad one is refused at once. */
final class Recognisers {
  private static final String DESCRIPTORS = "descriptors";

  /**
   * What a recogniser may be fitted to, which includes no truth.
   *
   * @param others the places of the queries' recording, unless that is the database
   */
  record Scene(
      List<Place> database, Optional<List<Place>> others, int threads, DoubleConsumer progress) {}

  private Recognisers() {}

  /** What makes each of the chosen, by name. */
  static Map<String, Function<Scene, Recogniser>> chosen(Methods methods, boolean hasDatabase) {
    Map<String, Function<Scene, Recogniser>> all = new LinkedHashMap<>();
    for (int scans : new int[] {Fingerprint.SEQUENCE, 1}) {
      all.put(Fingerprint.nameOf(scans), scene -> new Fingerprint(scans, scene.database()));
    }
    all.put(ScanContext.NAME, scene -> new ScanContext(SceneScale.of(scene.database())));
    methods.model().ifPresent(file -> all.put(network().name(), learned(file)));
    given(methods, hasDatabase).ifPresent(recogniser -> all.put(DESCRIPTORS, _ -> recogniser));
    for (String name : methods.names()) {
      if (!all.containsKey(name)) {
        throw new InputException(
            "--methods has '%s'. Choose from %s.\npointnet-pgap needs --model, and descriptors needs --descriptors."
                .formatted(name, String.join(", ", all.keySet())));
      }
    }
    if (!methods.names().isEmpty()) {
      all.keySet().retainAll(methods.names());
    }
    return all;
  }

  static DescriptorNetwork network() {
    return ServiceLoader.load(DescriptorNetwork.class)
        .findFirst()
        .orElseThrow(() ->
            new InputException(
                "No network is installed. Run ./headland, or put headland-learning on the class path."));
  }

  private static Function<Scene, Recogniser> learned(Path file) {
    DescriptorNetwork network = network();
    Model model = ModelFile.read(file);
    if (!model.network().equals(network.name())) {
      throw new InputException(
          "%s is not a model of %s. Train it again.".formatted(file, network.name()));
    }
    return scene -> {
      Function<List<Place>, Descriptors> describe =
          places -> network.describe(model, places, scene.threads(), scene.progress());
      Descriptors database = describe.apply(scene.database());
      return new VectorRecogniser(
          network.name(), database, scene.others().map(describe).orElse(database));
    };
  }

  private static Optional<Recogniser> given(Methods methods, boolean hasDatabase) {
    if (methods.databaseDescriptors().isPresent()
        != (hasDatabase && methods.descriptors().isPresent())) {
      throw new InputException(
          "--database-descriptors goes with --database and --descriptors. Give all three, or leave it and one of them out.");
    }
    return methods
        .descriptors()
        .map(DescriptorFile::read)
        .map(queries -> {
          Descriptors database =
              methods.databaseDescriptors().map(DescriptorFile::read).orElse(queries);
          if (database.length() != queries.length()) {
            throw new InputException(
                "%s has descriptors of %d numbers, and %s of %d. Make both in the same way."
                    .formatted(
                        queries.source(), queries.length(), database.source(), database.length()));
          }
          return new VectorRecogniser(DESCRIPTORS, database, queries);
        });
  }
}
