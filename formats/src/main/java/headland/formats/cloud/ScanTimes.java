package headland.formats.cloud;

import headland.core.InputException;
import headland.formats.Unreadable;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads the times.txt of a scan folder: one time for each scan, in order. */
final class ScanTimes {
  private ScanTimes() {}

  /** The times from the file in {@code folder} or the one above it, if either has one. */
  static Optional<long[]> find(Path folder, int scans) {
    for (Path place : List.of(folder, folder.resolve("..").normalize())) {
      Path file = place.resolve("times.txt");
      if (Files.isRegularFile(file)) {
        long[] times = read(file);
        if (times.length != scans) {
          throw new InputException(
              "%s lists %s times, but %s holds %s scans. Give it one line for each scan."
                  .formatted(file, times.length, folder, scans));
        }
        return Optional.of(times);
      }
    }
    return Optional.empty();
  }

  private static long[] read(Path file) {
    try {
      return Files.readAllLines(file).stream()
          .filter(line -> !line.isBlank())
          .mapToLong(line -> new BigDecimal(line.strip()).movePointRight(9).longValue())
          .toArray();
    } catch (IOException e) {
      throw Unreadable.file(file, e);
    }
  }
}
