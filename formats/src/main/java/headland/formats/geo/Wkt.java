package headland.formats.geo;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.datum.Datum;
import org.locationtech.proj4j.datum.Ellipsoid;

/**
 * Spells a system in the well-known text that LAS asks for (OGC 01-009), from the same numbers that
 * project the points. The texts that come with proj4j-epsg have other datum shifts than its
 * projections, and lack newer systems such as GDA2020.
 */
final class Wkt {
  private static final String WGS84_DATUM =
      "DATUM[\"WGS_1984\",SPHEROID[\"WGS 84\",6378137,298.257223563]]";

  /** proj4j rounds the minor axis by under a millimetre, and GDAL then knows no British grid. */
  private static final double AIRY_INVERSE_FLATTENING = 299.3249646;

  /** These go without saying, but for Krovak's projection, which counts south and west. */
  private static final String EAST_AND_NORTH = ",AXIS[\"Easting\",EAST],AXIS[\"Northing\",NORTH]";

  private static final double ARCSECONDS_PER_RADIAN = Math.toDegrees(3600);

  /** Hides the rounding in what is converted back from proj4j's units. */
  private static final MathContext DIGITS = new MathContext(12);

  private Wkt() {}

  static String of(Definition system) {
    return node(
        "PROJCS",
        system.name(),
        base(system),
        projection(system),
        "UNIT[\"metre\",1]" + (system.get("proj").equals("krovak") ? EAST_AND_NORTH : ""),
        authority(system.code()));
  }

  private static String base(Definition system) {
    String name = Definition.baseName(system.name());
    String units = "PRIMEM[\"Greenwich\",0],UNIT[\"degree\",0.0174532925199433]";
    return node(
        "GEOGCS",
        name,
        system.get("datum").equals("WGS84")
            ? WGS84_DATUM
            : datum(name, system.create(new CRSFactory()).getDatum()),
        system.baseCode().isEmpty()
            ? units
            : units + "," + authority(system.baseCode().getAsInt()));
  }

  private static String datum(String name, Datum datum) {
    Ellipsoid ellipsoid = datum.getEllipsoid();
    double flattening = 1 - Math.sqrt(1 - ellipsoid.getEccentricitySquared());
    double inverse =
        ellipsoid.getName().contains("Airy") ? AIRY_INVERSE_FLATTENING : 1 / flattening;
    String spheroid =
        node("SPHEROID", ellipsoid.getName(), number(ellipsoid.getA()), number(inverse));
    return datum.hasTransformToWGS84()
        ? node("DATUM", name, spheroid, shift(datum.getTransformToWGS84()))
        : node("DATUM", name, spheroid);
  }

  /** Metres, arcseconds and parts per million, from metres, radians and a factor. */
  private static String shift(double[] helmert) {
    double[] values = Arrays.copyOf(helmert, 7);
    for (int i = 3; i < helmert.length; i++) {
      values[i] =
          i < 6 ? helmert[i] * ARCSECONDS_PER_RADIAN : Math.rint((helmert[i] - 1) * 1e13) / 1e7;
    }
    return Arrays.stream(values).mapToObj(Wkt::number).collect(joining(",", "TOWGS84[", "]"));
  }

  private static String projection(Definition system) {
    Method method = Method.of(system).orElseThrow();
    StringBuilder text = new StringBuilder("PROJECTION[\"" + method.name() + "\"]");
    for (String parameter : method.parameters()) {
      String[] names = parameter.split("=", 2);
      String absent = Character.isDigit(names[1].charAt(0)) ? names[1] : "0";
      String value = system.parameters().getOrDefault(names[1], absent);
      text.append(',').append(node("PARAMETER", names[0], value));
    }
    return text.toString();
  }

  private static String authority(int code) {
    return node("AUTHORITY", "EPSG", "\"" + code + "\"");
  }

  private static String node(String keyword, String name, String... members) {
    return keyword + "[\"" + name + "\"," + String.join(",", members) + "]";
  }

  private static String number(double value) {
    return new BigDecimal(value, DIGITS).stripTrailingZeros().toPlainString();
  }
}
