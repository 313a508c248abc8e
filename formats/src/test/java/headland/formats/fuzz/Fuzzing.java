package headland.formats.fuzz;

import headland.core.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the fuzz targets, and stands between them and Jazzer. Run from the module's folder. */
public final class Fuzzing {
  private static final Path SOURCES = Path.of("src/test/java");
  private static final String ENDING = "Fuzzer.java";

  private static @Nullable Fuzzing underJazzer;

  private final FuzzTarget target;
  private final Path file;

  /** Inputs are written into {@code folder}. */
  Fuzzing(FuzzTarget target, Path folder) throws IOException {
    this.target = target;
    this.file = Files.createDirectories(folder.resolve("input")).resolve(target.fileName());
  }

  /** By name: that of {@code McapFuzzer} is "mcap". */
  static SortedMap<String, FuzzTarget> targets() throws IOException, ReflectiveOperationException {
    SortedMap<String, FuzzTarget> targets = new TreeMap<>();
    try (Stream<Path> sources = Files.walk(SOURCES)) {
      for (Path source : sources.filter(path -> path.toString().endsWith(ENDING)).toList()) {
        String type =
            SOURCES.relativize(source).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
        var constructor = Class.forName(type).asSubclass(FuzzTarget.class).getDeclaredConstructor();
        constructor.setAccessible(true);
        String name = source.getFileName().toString().replace(ENDING, "");
        targets.put(name.toLowerCase(Locale.ROOT), constructor.newInstance());
      }
    }
    return targets;
  }

  /** Whether the target read the input, rather than refused it. */
  boolean accepts(byte[] input) throws IOException {
    // Overwriting a file would make some file systems flush it.
    Files.deleteIfExists(file);
    Files.write(file, input);
    try {
      target.read(file);
      return true;
    } catch (InputException _) {
      return false;
    }
  }

  /** Called by Jazzer with the target's name and a folder, into whose corpus go the seeds. */
  public static void fuzzerInitialize(String[] arguments)
      throws IOException, ReflectiveOperationException {
    FuzzTarget target = Objects.requireNonNull(targets().get(arguments[0]));
    Path folder = Path.of(arguments[1]);
    List<byte[]> seeds = target.seeds(Files.createTempDirectory(folder, "writers"));
    for (int i = 0; i < seeds.size(); i++) {
      Files.write(folder.resolve("seeds").resolve("seed-" + i), seeds.get(i));
    }
    underJazzer = new Fuzzing(target, folder);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Objects.requireNonNull(underJazzer).accepts(input);
  }
}
