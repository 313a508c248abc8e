package headland.formats.geo;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import headland.core.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Looks codes up in the table of proj4j-epsg, where a comment with the name stands above each
 * entry. proj4j's own reader drops the names, and tokenises every entry on its way.
 */
final class EpsgTable {
  private static final String RESOURCE = "/proj4/nad/epsg";

  /** A datum on one of these follows satellites, and lies within a metre or two of WGS84. */
  private static final Set<String> EARTH_CENTRED = Set.of("GRS80", "WGS84");

  private EpsgTable() {}

  /** Raises an {@link InputException} unless a map can be projected to the system. */
  static Definition find(int code) {
    String table = load();
    int entry = table.indexOf("\n<" + code + ">");
    if (entry < 0) {
      throw refusal("EPSG:" + code, "is unknown to Headland");
    }
    String name = table.substring(table.lastIndexOf("\n# ", entry) + "\n# ".length(), entry);
    String text = table.substring(entry, table.indexOf("<>", entry));
    return usable(Definition.parse(code, name, text, codeOf(Definition.baseName(name), table)));
  }

  private static OptionalInt codeOf(String baseName, String table) {
    String lead = "# " + baseName + "\n<";
    for (int at = table.indexOf(lead); at >= 0; at = table.indexOf(lead, at + 1)) {
      int end = table.indexOf('>', at);
      if (table.startsWith("> +proj=longlat", end)) {
        return OptionalInt.of(Integer.parseInt(table, at + lead.length(), end, 10));
      }
    }
    return OptionalInt.empty();
  }

  private static Definition usable(Definition system) {
    String label = system.label();
    if (Set.of("longlat", "geocent").contains(system.get("proj"))) {
      throw refusal(label, "is not a projection");
    } else if (system.has("vunits")) {
      throw new InputException(
          label
              + " includes heights above a geoid, and Headland's are ellipsoidal. Give the code of its horizontal part.");
    } else if (!system.get("units").equals("m")) {
      throw refusal(label, "is not in metres");
    } else if (system.has("axis") || system.has("pm")) {
      throw refusal(label, "does not count east and north with longitudes from Greenwich");
    } else if (Method.of(system).isEmpty()) {
      throw refusal(label, "uses a projection that Headland lacks");
    } else if (!hasShift(system)) {
      throw refusal(label, "has a datum whose shift from WGS84 is unknown or needs a grid");
    }
    return system;
  }

  private static boolean hasShift(Definition system) {
    return system.has("datum")
        ? !system.get("datum").equals("NAD27")
        : system.has("towgs84") || EARTH_CENTRED.contains(system.get("ellps"));
  }

  private static InputException refusal(String system, String cause) {
    return new InputException(
        system
            + " "
            + cause
            + ". Give --crs another projected system in metres, or leave it out for UTM.");
  }

  private static String load() {
    try (InputStream table = requireNonNull(EpsgTable.class.getResourceAsStream(RESOURCE))) {
      return new String(table.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
