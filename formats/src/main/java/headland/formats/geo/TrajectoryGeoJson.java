package headland.formats.geo;

import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Trajectory;
import headland.formats.text.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a path as GeoJSON (RFC 7946): longitude, latitude and ellipsoidal height on WGS84. */
public final class TrajectoryGeoJson {
  /** A tenth of a millimetre. */
  private static final int DEGREE_DECIMALS = 9;

  private static final int METRE_DECIMALS = 3;

  private TrajectoryGeoJson() {}

  /**
   * Writes one feature: a LineString through the poses, which are in {@code frame}, or a Point if
   * there is only one. Its properties are {@code start_time} and {@code end_time} in seconds, and
   * {@code length} in metres.
   */
  public static void write(Path file, Trajectory trajectory, LocalFrame frame) {
    List<List<BigDecimal>> positions =
        trajectory.poses().stream()
            .map(stamped -> position(frame.toGeodetic(stamped.pose().translation())))
            .toList();
    Map<String, Object> geometry = object(positions.size() == 1 ? "Point" : "LineString");
    geometry.put("coordinates", positions.size() == 1 ? positions.getFirst() : positions);
    Map<String, Object> feature = object("Feature");
    feature.put("properties", properties(trajectory));
    feature.put("geometry", geometry);
    Map<String, Object> collection = object("FeatureCollection");
    collection.put("features", List.of(feature));
    try {
      Files.writeString(file, Json.format(collection));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, Object> properties(Trajectory trajectory) {
    Map<String, Object> properties = new LinkedHashMap<>();
    properties.put("start_time", BigDecimal.valueOf(trajectory.span().start(), 9));
    properties.put("end_time", BigDecimal.valueOf(trajectory.span().end(), 9));
    properties.put(
        "length", rounded(trajectory.distances()[trajectory.size() - 1], METRE_DECIMALS));
    return properties;
  }

  private static Map<String, Object> object(String type) {
    return new LinkedHashMap<>(Map.of("type", type));
  }

  private static List<BigDecimal> position(Geodetic position) {
    return List.of(
        rounded(position.longitudeDegrees(), DEGREE_DECIMALS),
        rounded(position.latitudeDegrees(), DEGREE_DECIMALS),
        rounded(position.height(), METRE_DECIMALS));
  }

  private static BigDecimal rounded(double value, int decimals) {
    return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals);
  }
}
