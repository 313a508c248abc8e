package headland.formats.atlas;

import headland.core.geodesy.Geodetic;
import headland.core.geodesy.Origin;
import headland.core.geodesy.Uncertainty;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an atlas file holds, but for the points.
 *
 * @param cellMetres of the rasters in which places are compared
 * @param voxelMetres the spacing of the tiles' points
 * @param crs the EPSG code in which the map was written, or 0
 * @param views in the order driven, recording after recording
 */
public record AtlasIndex(
    double cellMetres,
    double voxelMetres,
    Optional<Origin> origin,
    int crs,
    List<StoredView> views,
    List<StoredTile> tiles) {
  private static final int HEAD_BYTES = 8 * Double.BYTES + 3 * Integer.BYTES;
  private static final int VIEW_BYTES = Long.BYTES + 7 * Double.BYTES + Block.BYTES;
  private static final int TILE_BYTES = 3 * Double.BYTES + Block.BYTES;

  /** A scan, whose points are in the LiDAR's frame. */
  public record StoredView(StampedPose worldFromLidar, Block points) {}

  /** A cube of the dense map, whose points count from its corner. */
  public record StoredTile(Vec3 corner, Block points) {}

  ByteBuffer encode() {
    ByteBuffer bytes =
        ByteBuffer.allocate(HEAD_BYTES + VIEW_BYTES * views.size() + TILE_BYTES * tiles.size())
            .order(ByteOrder.LITTLE_ENDIAN);
    Geodetic position =
        origin.map(Origin::position).orElse(new Geodetic(Double.NaN, Double.NaN, Double.NaN));
    Uncertainty doubt = origin.map(Origin::uncertainty).orElse(Uncertainty.UNKNOWN);
    put(
        bytes,
        cellMetres,
        voxelMetres,
        position.latitudeDegrees(),
        position.longitudeDegrees(),
        position.height());
    put(bytes, doubt.positionMetres(), doubt.heightMetres(), doubt.headingRadians());
    bytes.putInt(crs).putInt(views.size()).putInt(tiles.size());
    for (StoredView view : views) {
      Vec3 at = view.worldFromLidar.pose().translation();
      Rotation turn = view.worldFromLidar.pose().rotation();
      put(
          bytes.putLong(view.worldFromLidar.time()),
          turn.w(),
          turn.x(),
          turn.y(),
          turn.z(),
          at.x(),
          at.y(),
          at.z());
      view.points.put(bytes);
    }
    for (StoredTile tile : tiles) {
      put(bytes, tile.corner.x(), tile.corner.y(), tile.corner.z());
      tile.points.put(bytes);
    }
    return bytes.flip();
  }

  static AtlasIndex decode(ByteBuffer bytes) {
    if (bytes.remaining() < HEAD_BYTES) {
      throw new MalformedException("it is cut short");
    }
    double cell = bytes.getDouble();
    double voxel = bytes.getDouble();
    Geodetic position = new Geodetic(bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
    Uncertainty doubt = new Uncertainty(bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
    int crs = bytes.getInt();
    long viewCount = Integer.toUnsignedLong(bytes.getInt());
    long tileCount = Integer.toUnsignedLong(bytes.getInt());
    if (!(cell > 0 && voxel > 0)
        || viewCount * VIEW_BYTES + tileCount * TILE_BYTES != bytes.remaining()) {
      throw new MalformedException("its index is wrong");
    }
    List<StoredView> views = Stream.generate(() -> viewOf(bytes)).limit(viewCount).toList();
    List<StoredTile> tiles =
        Stream.generate(() -> new StoredTile(vectorOf(bytes), Block.get(bytes)))
            .limit(tileCount)
            .toList();
    Optional<Origin> origin =
        Optional.of(new Origin(position, doubt)).filter(_ -> !Double.isNaN(position.height()));
    return new AtlasIndex(cell, voxel, origin, crs, views, tiles);
  }

  private static StoredView viewOf(ByteBuffer bytes) {
    long time = bytes.getLong();
    Rotation turn =
        new Rotation(bytes.getDouble(), bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
    return new StoredView(new StampedPose(time, new Pose(turn, vectorOf(bytes))), Block.get(bytes));
  }

  private static Vec3 vectorOf(ByteBuffer bytes) {
    return new Vec3(bytes.getDouble(), bytes.getDouble(), bytes.getDouble());
  }

  private static void put(ByteBuffer bytes, double... values) {
    Arrays.stream(values).forEach(bytes::putDouble);
  }
}
