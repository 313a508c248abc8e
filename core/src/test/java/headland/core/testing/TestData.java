package headland.core.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds what tests need from outside the project. A test that lacks something is skipped with the
 * reason, or fails if {@code HEADLAND_TEST_NO_SKIPS} is set.
 */
public final class TestData {
  private TestData() {}

  /** A public file or folder, such as {@code lidar/kitti-01}, under {@code HEADLAND_TEST_DATA}. */
  public static Path path(String relative) {
    Path path = fromEnvironment("HEADLAND_TEST_DATA", "the public test data").resolve(relative);
    return Files.exists(path) ? path : missing(path + " does not exist");
  }

  /** The Python, named by {@code HEADLAND_TEST_PYTHON}, that has the oracles installed. */
  public static Path python() {
    return fromEnvironment("HEADLAND_TEST_PYTHON", "a python with evo, laspy and rosbags");
  }

  /** Runs {@link #python} and returns its standard output. Fails the test if Python fails. */
  public static String runPython(Object... arguments) {
    return run(python(), "", arguments);
  }

  /** The same for any program, which reads {@code input}: some kilobytes at most. */
  public static String run(Path program, String input, Object... arguments) {
    List<String> command = new ArrayList<>(List.of(program.toString()));
    Arrays.stream(arguments).map(Object::toString).forEach(command::add);
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
      try (Writer standardInput = process.outputWriter(UTF_8)) {
        standardInput.write(input);
      }
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertEquals(0, process.onExit().join().exitValue(), command + " failed: " + output);
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A program on the {@code PATH}, such as {@code chromium}. */
  public static Path program(String name) {
    return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .map(folder -> Path.of(folder, name))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseGet(() -> missing(name + " is not on the PATH"));
  }

  private static Path fromEnvironment(String variable, String meaning) {
    String value = System.getenv().getOrDefault(variable, "");
    if (value.isEmpty()) {
      return missing("Set " + variable + " to " + meaning);
    }
    Path path = Path.of(value).toAbsolutePath();
    assertTrue(Files.exists(path), variable + " names " + path + ", which does not exist");
    return path;
  }

  private static Path missing(String reason) {
    return System.getenv("HEADLAND_TEST_NO_SKIPS") == null ? abort(reason) : fail(reason);
  }
}
