package headland.formats.atlas;

import headland.formats.fuzz.FuzzTarget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

final class AtlasFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) throws IOException {
    return List.of(AtlasFileTest.version1());
  }

  @Override
  public void read(Path path) {
    try (AtlasFile file = AtlasFile.open(path)) {
      AtlasIndex index = file.index();
      index.views().forEach(view -> file.read(view.points()));
      index.tiles().forEach(tile -> file.read(tile.points()));
    }
  }
}
