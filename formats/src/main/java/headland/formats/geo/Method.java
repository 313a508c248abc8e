package headland.formats.geo;

import java.util.List;
import java.util.Optional;

/**
 * The kinds of projection in which proj4j agrees with PROJ, and how well-known text spells them.
 *
 * @param parameters each a name in well-known text, and the name in PROJ or the value itself
 */
record Method(String name, List<String> parameters) {
  private static final String ORIGIN = "latitude_of_origin=lat_0 central_meridian=lon_0";
  private static final String CENTRE = "latitude_of_center=lat_0 longitude_of_center=lon_0";
  private static final String PARALLELS = " standard_parallel_1=lat_1 standard_parallel_2=lat_2";
  private static final String SCALE = " scale_factor=k";
  private static final String SKEW =
      "latitude_of_center=lat_0 longitude_of_center=lonc azimuth=alpha rectified_grid_angle=gamma";

  static Optional<Method> of(Definition system) {
    return switch (system.get("proj")) {
      case "tmerc" -> method("Transverse_Mercator", ORIGIN + SCALE);
      case "lcc" ->
          system.has("lat_2")
              ? method("Lambert_Conformal_Conic_2SP", ORIGIN + PARALLELS)
              : method("Lambert_Conformal_Conic_1SP", ORIGIN + " scale_factor=k_0");
      case "aea" -> method("Albers_Conic_Equal_Area", CENTRE + PARALLELS);
      case "laea" -> method("Lambert_Azimuthal_Equal_Area", CENTRE);
      case "sterea" -> method("Oblique_Stereographic", ORIGIN + SCALE);
      case "cass" -> method("Cassini_Soldner", ORIGIN);
      case "nzmg" -> method("New_Zealand_Map_Grid", ORIGIN);
      case "krovak" ->
          method("Krovak", CENTRE + " azimuth=alpha pseudo_standard_parallel_1=78.5" + SCALE);
      case "omerc" ->
          system.has("no_uoff")
              ? method("Hotine_Oblique_Mercator", SKEW + SCALE)
              : Optional.empty();
      case "somerc" ->
          method(
              "Hotine_Oblique_Mercator_Azimuth_Center",
              CENTRE + " azimuth=90 rectified_grid_angle=90 scale_factor=k_0");
      default -> Optional.empty();
    };
  }

  private static Optional<Method> method(String name, String parameters) {
    String all = parameters + " false_easting=x_0 false_northing=y_0";
    return Optional.of(new Method(name, List.of(all.split(" ", -1))));
  }
}
