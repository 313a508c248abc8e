package headland.formats.geo;

import headland.core.Warnings;
import headland.core.geodesy.ControlPoint;
import headland.core.geodesy.LocalFrame;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The surveyed points of a table, in its order. There is at least one.
 *
 * @param frame that of their surveyed positions, about the first, if they are on the Earth. If
 *     empty, the positions are as the file gave them.
 */
public record ControlFile(List<ControlPoint> points, Optional<LocalFrame> frame) {
  /** Of a point whose row gives none: what RTK or a total station achieves in a field. */
  public static final double DEFAULT_SIGMA_METRES = 0.02;

  /**
   * Reads latitudes and longitudes; or else eastings and northings, which are in {@code crs} if it
   * is given and in a plain frame, such as a total station's, if not.
   */
  public static ControlFile read(Path file, Optional<Crs> crs, Warnings warnings) {
    return new ControlTable(file, crs, warnings).read();
  }
}
