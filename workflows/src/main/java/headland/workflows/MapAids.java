package headland.workflows;

import headland.core.InputException;
import headland.mapping.backend.Aids;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a user may give a mapping run besides its recording.
 *
 * @param gnss an NMEA log or a table of fixes, in place of the recording's own
 * @param odometry another system's trajectory of the body, as the motion prior
 * @param control a table of surveyed points
 * @param crs the coordinate system of projected inputs and outputs, such as {@code EPSG:27700}; UTM
 *     if empty
 * @param extend the folder of an earlier map, to which the recording is added
 */
public record MapAids(
    Optional<Path> gnss,
    Aids.Fusion fusion,
    Optional<Path> odometry,
    Optional<Path> control,
    Optional<String> crs,
    Optional<Path> extend) {
  public static final MapAids NONE =
      new MapAids(
          Optional.empty(),
          Aids.Fusion.GRAPH,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          Optional.empty());

  public MapAids {
    if (extend.isPresent() && (control.isPresent() || fusion == Aids.Fusion.ROTATION)) {
      throw new InputException(
          "--extend keeps the earlier map's world, so it goes with neither --control nor --gnss-fusion rotation.");
    }
  }

  public MapAids withGnss(Path file) {
    return new MapAids(Optional.of(file), fusion, odometry, control, crs, extend);
  }

  public MapAids withOdometry(Path file) {
    return new MapAids(gnss, fusion, Optional.of(file), control, crs, extend);
  }

  public MapAids withControl(Path file) {
    return new MapAids(gnss, fusion, odometry, Optional.of(file), crs, extend);
  }

  public MapAids extending(Path folder) {
    return new MapAids(gnss, fusion, odometry, control, crs, Optional.of(folder));
  }
}
