package headland.formats.places;

import headland.core.places.DescriptorNetwork.Model;
import headland.formats.fuzz.FuzzTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

final class ModelFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    Path file = folder.resolve("seed.model");
    ModelFile.write(file, new Model("net", 10, new float[8]));
    return List.of(Files.readAllBytes(file));
  }

  @Override
  public void read(Path file) {
    ModelFile.read(file);
  }
}
