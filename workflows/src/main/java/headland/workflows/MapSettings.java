package headland.workflows;

import headland.core.InputException;
import headland.core.time.TimeWindow;
import headland.formats.cloud.CloudFormat;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a user may choose about a mapping run.
 *
 * @param mapFormat empty to write no map file
 * @param voxelMetres the spacing of the map's points; empty to derive it from the scene
 * @param threads which changes the speed and never the result
 */
public record MapSettings(
    SensorOptions sensors,
    MapAids aids,
    TimeWindow window,
    Optional<CloudFormat> mapFormat,
    OptionalDouble voxelMetres,
    int threads) {

  /** The sensors that are found, the whole recording, a LAS map and every core. */
  public static final MapSettings DEFAULT =
      new MapSettings(
          SensorOptions.AUTOMATIC,
          MapAids.NONE,
          TimeWindow.ALL,
          Optional.of(CloudFormat.LAS),
          OptionalDouble.empty(),
          Runtime.getRuntime().availableProcessors());

  /** A finer voxel would hold only a LiDAR's noise. */
  private static final double MIN_VOXEL_METRES = 0.02;

  /** More is surely a size typed in centimetres. */
  private static final double MAX_VOXEL_METRES = 1;

  public MapSettings {
    double voxel = voxelMetres.orElse(MIN_VOXEL_METRES);
    if (!(voxel >= MIN_VOXEL_METRES && voxel <= MAX_VOXEL_METRES)) {
      throw new InputException(
          "--map-voxel must be from %s to %s metres, not %s."
              .formatted(MIN_VOXEL_METRES, MAX_VOXEL_METRES, voxel));
    } else if (aids.gnss().isPresent() && sensors.without().contains(SensorOptions.Aid.GNSS)) {
      throw new InputException("--gnss and --without gnss contradict each other. Give one.");
    }
  }

  public MapSettings withSensors(SensorOptions other) {
    return new MapSettings(other, aids, window, mapFormat, voxelMetres, threads);
  }

  public MapSettings withAids(MapAids other) {
    return new MapSettings(sensors, other, window, mapFormat, voxelMetres, threads);
  }

  public MapSettings withWindow(TimeWindow other) {
    return new MapSettings(sensors, aids, other, mapFormat, voxelMetres, threads);
  }

  public MapSettings withThreads(int other) {
    return new MapSettings(sensors, aids, window, mapFormat, voxelMetres, other);
  }
}
