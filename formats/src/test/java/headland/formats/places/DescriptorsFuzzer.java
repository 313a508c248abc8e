package headland.formats.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;

final class DescriptorsFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) {
    return List.of("id t a b\n0 1.5 0.25 -3e2\n1 2.5 1 2\n".getBytes(UTF_8));
  }

  @Override
  public void read(Path file) {
    DescriptorFile.read(file);
  }
}
