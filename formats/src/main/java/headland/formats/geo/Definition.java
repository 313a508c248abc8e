package headland.formats.geo;

import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;

/**
 * An entry of the EPSG table.
 *
 * @param parameters as PROJ names them; the value of a flag is empty
 * @param baseCode of the latitudes and longitudes that are projected
 */
record Definition(int code, String name, Map<String, String> parameters, OptionalInt baseCode) {
  private static final int WGS84 = 4326;

  static Definition utm(int code, int zone, boolean south) {
    return parse(
        code,
        "WGS 84 / UTM zone " + zone + (south ? "S" : "N"),
        "+proj=utm +datum=WGS84 +units=m +zone=" + zone + (south ? " +south" : ""),
        OptionalInt.of(WGS84));
  }

  /** From text such as {@code +proj=utm +zone=30}. A zone becomes the projection that it means. */
  static Definition parse(int code, String name, String text, OptionalInt baseCode) {
    Map<String, String> parameters = new HashMap<>();
    for (String word : text.split(" ", -1)) {
      if (word.startsWith("+")) {
        String[] parts = word.substring(1).split("=", 2);
        parameters.put(parts[0], parts.length > 1 ? parts[1] : "");
      }
    }
    String zone = parameters.remove("zone");
    if (zone != null) {
      parameters.putAll(Map.of("proj", "tmerc", "k", "0.9996", "x_0", "500000"));
      parameters.put("lon_0", Integer.toString(6 * Integer.parseInt(zone) - 183));
      parameters.put("y_0", parameters.remove("south") == null ? "0" : "10000000");
    }
    return new Definition(code, name, Map.copyOf(parameters), baseCode);
  }

  /** The name of the datum's latitudes and longitudes, with which every name begins. */
  static String baseName(String name) {
    return name.split(" / ", 2)[0];
  }

  /** Empty if absent. */
  String get(String parameter) {
    return parameters.getOrDefault(parameter, "");
  }

  boolean has(String parameter) {
    return parameters.containsKey(parameter);
  }

  boolean shiftsDatum() {
    return has("datum") ? !get("datum").matches("WGS84|NAD83") : !get("towgs84").matches("[0,]*");
  }

  String label() {
    return "EPSG:" + code + " (" + name + ")";
  }

  CoordinateReferenceSystem create(CRSFactory factory) {
    Map<String, String> exact = new HashMap<>(parameters);
    // The series of tmerc holds only near the central meridian, and some grids span a country.
    exact.replace("proj", "tmerc", "etmerc");
    return factory.createFromParameters(
        name,
        exact.entrySet().stream()
            .map(e -> "+" + e.getKey() + (e.getValue().isEmpty() ? "" : "=" + e.getValue()))
            .toArray(String[]::new));
  }
}
