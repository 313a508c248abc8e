package headland.formats.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;

final class RowsFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) {
    return List.of("time,row\n1.5,-1\n2.5,4\n3.5,4\n".getBytes(UTF_8));
  }

  @Override
  public void read(Path file) {
    RowsFile.read(file);
  }
}
