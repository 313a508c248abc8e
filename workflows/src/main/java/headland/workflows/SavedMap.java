package headland.workflows;

import headland.core.InputException;
import headland.core.geodesy.Origin;
import headland.formats.atlas.AtlasFile;
import headland.formats.atlas.AtlasIndex;
import headland.mapping.atlas.Atlas;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What {@code map} left in a folder for later runs. It must stay open while its atlas is in use.
 *
 * {@snippet :
 * try (SavedMap map = SavedMap.open(Path.of("farm-map"));
 *     Localizer localizer = new Localizer(map.atlas(), mounting, 1, new Warnings())) {
 *   localizer.accept(message).forEach(robot::use);
 * }
 * }
 */
public final class SavedMap implements AutoCloseable {
  static final String NAME = "atlas.bin";

  private final AtlasFile file;
  private final AtlasIndex index;

  private SavedMap(AtlasFile file) {
    this.file = file;
    index = file.index();
  }

  public static SavedMap open(Path folder) {
    if (!Files.isRegularFile(folder.resolve(NAME))) {
      throw new InputException(
          folder + " holds no " + NAME + ". Give the output folder of `headland map`.");
    }
    AtlasFile file = AtlasFile.open(folder.resolve(NAME));
    try {
      return new SavedMap(file);
    } catch (RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** A new one at each call, since an atlas is for one thread. */
  public Atlas atlas() {
    Atlas atlas =
        new Atlas(index.cellMetres(), view -> file.read(index.views().get(view).points()));
    index.views().forEach(view -> atlas.add(view.worldFromLidar()));
    return atlas;
  }

  /** Where on Earth the map's world lies, if that is known. */
  public Optional<Origin> origin() {
    return index.origin();
  }

  @Override
  public void close() {
    file.close();
  }

  AtlasFile file() {
    return file;
  }

  AtlasIndex index() {
    return index;
  }
}
