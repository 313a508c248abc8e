package headland.formats.cloud;

import headland.core.InputException;
import headland.core.time.Nanos;
import headland.formats.text.TimeColumn;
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
    long[] times = TimeColumn.read(file);
    for (int i = 1; i < times.length; i++) {
      if (times[i] <= times[i - 1]) {
        throw new InputException(
            "%s does not advance: time number %s is %s, after %s. List the times in the scans' order, with all their digits."
                .formatted(file, i + 1, Nanos.format(times[i]), Nanos.format(times[i - 1])));
      }
    }
    return times;
  }
}
