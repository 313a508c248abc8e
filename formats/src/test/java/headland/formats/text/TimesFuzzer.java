package headland.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A scan folder's times.txt. */
final class TimesFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) {
    return Stream.of(
            "0.000000e+00\n1.037359e-01\n2.073381e-01\n",
            "time\r\n1700000000000000000\r\n1700000000100000000\r\n")
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  @Override
  public void read(Path file) {
    TimeColumn.read(file);
  }
}
