package headland.workflows;

import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.formats.atlas.AtlasFile;
import headland.formats.atlas.AtlasIndex;
import headland.formats.atlas.Block;
import headland.formats.cloud.CloudWriter;
import headland.formats.geo.Georeference;
import headland.formats.geo.HeightMap;
import headland.mapping.map.MapBuilder;
import headland.mapping.map.MapTile;
import headland.report.map.MapViews;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Streams the tiles of a map, joined with those of any earlier one, into all that holds points. */
final class MapWriter implements AutoCloseable {
  /** A cell of the height map holds several voxels, so that a surface leaves no holes. */
  private static final double HEIGHT_CELL_VOXELS = 2;

  private final AtlasFile atlas;
  private final Optional<SavedMap> earlier;
  private final double voxelMetres;
  private final MapViews views;
  private final Optional<CloudWriter> cloud;
  private final Optional<HeightMap> heights;
  private final List<AtlasIndex.StoredTile> stored = new ArrayList<>();

  /** By their corner: both maps cut one world into the same tiles. */
  private final Map<Vec3, Block> earlierTiles = new LinkedHashMap<>();

  MapWriter(
      MapFiles files,
      AtlasFile atlas,
      Optional<SavedMap> earlier,
      Optional<Georeference> georeference,
      MapViews views) {
    this.atlas = atlas;
    this.earlier = earlier;
    this.views = views;
    voxelMetres = views.voxelMetres();
    earlier.ifPresent(
        map -> map.index().tiles().forEach(tile -> earlierTiles.put(tile.corner(), tile.points())));
    cloud =
        files
            .settings()
            .mapFormat()
            .map(format -> CloudWriter.open(files.cloud(format), format, georeference));
    heights =
        files
            .settings()
            .mapFormat()
            .map(_ ->
                HeightMap.open(files.heights(), HEIGHT_CELL_VOXELS * voxelMetres, georeference));
  }

  /** Merges the map along its final trajectory, and returns where its tiles are in the atlas. */
  List<AtlasIndex.StoredTile> write(MapBuilder map, Trajectory trajectory, int threads) {
    try (Relay<MapTile> tiles = new Relay<>("headland-writer", threads > 1, this::add)) {
      map.merge(trajectory, tile -> tiles.accept(joined(tile)));
      earlierTiles.forEach((corner, block) -> tiles.accept(earlierTile(corner, block)));
      tiles.flush();
    }
    return stored;
  }

  @Override
  public void close() {
    try {
      cloud.ifPresent(CloudWriter::close);
    } finally {
      heights.ifPresent(HeightMap::close);
    }
  }

  private MapTile joined(MapTile tile) {
    Block block = earlierTiles.remove(tile.origin());
    return block == null
        ? tile
        : earlierTile(tile.origin(), block).filledFrom(tile.points(), voxelMetres);
  }

  private MapTile earlierTile(Vec3 corner, Block block) {
    return new MapTile(earlier.orElseThrow().file().read(block), corner);
  }

  private void add(MapTile tile) {
    views.add(tile.points(), tile.origin());
    cloud.ifPresent(writer -> writer.write(tile.points(), tile.origin()));
    heights.ifPresent(writer -> writer.add(tile.points(), tile.origin()));
    stored.add(new AtlasIndex.StoredTile(tile.origin(), atlas.append(tile.points())));
  }
}
