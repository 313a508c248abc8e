package headland.formats.geo;

import headland.core.InputException;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Vec3;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.locationtech.proj4j.BasicCoordinateTransform;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.datum.Ellipsoid;
import org.locationtech.proj4j.proj.ExtendedTransverseMercatorProjection;

/**
 * A projected coordinate system in metres, known by its EPSG code. Positions in it are easting,
 * northing and the height above the WGS84 ellipsoid, whatever its datum. Thread-safe.
 */
public final class Crs {
  private static final Pattern TYPED =
      Pattern.compile("(?i)\\s*(?:(?:urn:ogc:def:crs:)?epsg[\\s:_-]*)?(\\d{1,9})\\s*");

  private static final int UTM_NORTH = 32_600;
  private static final int UTM_SOUTH = 32_700;
  private static final int ZONES = 60;

  /** Systems for a whole continent stay within this, and a UTM zone leaves it 1,500 km out. */
  private static final double MAX_STRETCH = 0.03;

  private static final double MAX_ROUND_TRIP_METRES = 0.001;

  private final Definition definition;
  private final BinaryOperator<ProjCoordinate> fromDegrees;
  private final BinaryOperator<ProjCoordinate> toDegrees;

  private Crs(
      Definition definition,
      BinaryOperator<ProjCoordinate> fromDegrees,
      BinaryOperator<ProjCoordinate> toDegrees) {
    this.definition = definition;
    this.fromDegrees = fromDegrees;
    this.toDegrees = toDegrees;
  }

  /** The UTM zone on WGS84 that holds the position. Zone 32 is wider in Norway. */
  public static Crs utmAt(Geodetic position) {
    double latitude = position.latitudeDegrees();
    int zone = 1 + Math.floorMod((int) Math.floor(position.longitudeDegrees() / 6) + 30, ZONES);
    boolean inNorway =
        zone == 31 && position.longitudeDegrees() >= 3 && latitude >= 56 && latitude < 64;
    return utm((latitude < 0 ? UTM_SOUTH : UTM_NORTH) + (inNorway ? 32 : zone));
  }

  /**
   * The system that a user names as {@code EPSG:27700}, {@code epsg 27700} or {@code 27700}.
   *
   * @throws InputException if there is none, or a map cannot be projected to it
   */
  public static Crs named(String text) {
    Matcher typed = TYPED.matcher(text);
    if (!typed.matches()) {
      throw new InputException(
          "'" + text + "' is not an EPSG code. Name the coordinate system as in EPSG:32630.");
    }
    int code = Integer.parseInt(typed.group(1));
    boolean isUtm = code > UTM_NORTH && code < UTM_SOUTH + 100 && (code - 1) % 100 < ZONES;
    return isUtm ? utm(code) : of(EpsgTable.find(code));
  }

  /** Goes without the EPSG table and proj4j's datums, which load a grid as they start. */
  private static Crs utm(int code) {
    ExtendedTransverseMercatorProjection projection = new ExtendedTransverseMercatorProjection();
    projection.setEllipsoid(Ellipsoid.WGS84);
    projection.setSouthernHemisphere(code > UTM_SOUTH);
    projection.setUTMZone(code % 100);
    return new Crs(
        Definition.utm(code, code % 100, code > UTM_SOUTH),
        projection::project,
        projection::inverseProject);
  }

  private static Crs of(Definition definition) {
    CRSFactory factory = new CRSFactory();
    CoordinateReferenceSystem wgs84 =
        factory.createFromParameters("WGS 84", "+proj=longlat +datum=WGS84");
    CoordinateReferenceSystem projected = definition.create(factory);
    return new Crs(
        definition,
        new BasicCoordinateTransform(wgs84, projected)::transform,
        new BasicCoordinateTransform(projected, wgs84)::transform);
  }

  public int code() {
    return definition.code();
  }

  /** Such as {@code WGS 84 / UTM zone 30N}. */
  public String name() {
    return definition.name();
  }

  /** As OGC's well-known text, version 1, with the datum shift that {@link #project} applies. */
  public String wkt() {
    return Wkt.of(definition);
  }

  /**
   * Whether its datum lies apart from WGS84. The shift is one Helmert transformation for the whole
   * datum, which is metres from what a national grid of corrections gives.
   */
  public boolean shiftsDatum() {
    return definition.shiftsDatum();
  }

  /** Easting, northing and the same height. May be NaN or nonsense out of {@link #reaches}. */
  public Vec3 project(Geodetic position) {
    ProjCoordinate flat =
        apply(fromDegrees, position.longitudeDegrees(), position.latitudeDegrees());
    return new Vec3(flat.x, flat.y, position.height());
  }

  public Geodetic unproject(Vec3 projected) {
    // A datum shift without heights misses its inverse by millimetres, which one more step removes.
    Vec3 miss = project(invert(projected.x(), projected.y(), 0)).minus(projected);
    return invert(projected.x() - miss.x(), projected.y() - miss.y(), projected.z());
  }

  /** Whether the projection works at the position, the right way up and with lengths within 3%. */
  public boolean reaches(Geodetic position) {
    LocalFrame ground =
        new LocalFrame(new Geodetic(position.latitudeDegrees(), position.longitudeDegrees(), 0));
    Vec3 centre = project(ground.origin());
    double east = project(ground.toGeodetic(Vec3.X)).distanceTo(centre);
    Vec3 north = project(ground.toGeodetic(Vec3.Y)).minus(centre);
    return Math.abs(east - 1) < MAX_STRETCH
        && Math.abs(north.norm() - 1) < MAX_STRETCH
        && north.y() > 0
        && ground.toLocal(unproject(centre)).norm() < MAX_ROUND_TRIP_METRES;
  }

  /** Raises an {@link InputException} unless this {@link #reaches} the position. */
  public void requireReach(Geodetic position) {
    if (!reaches(position)) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "%s is not made for latitude %.4f, longitude %.4f. Give --crs a system for that place, such as %s.",
              this,
              position.latitudeDegrees(),
              position.longitudeDegrees(),
              utmAt(position)));
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Crs crs && crs.code() == code();
  }

  @Override
  public int hashCode() {
    return code();
  }

  /** Such as {@code EPSG:32630 (WGS 84 / UTM zone 30N)}. */
  @Override
  public String toString() {
    return definition.label();
  }

  private Geodetic invert(double easting, double northing, double height) {
    ProjCoordinate degrees = apply(toDegrees, easting, northing);
    return new Geodetic(degrees.y, degrees.x, height);
  }

  private static ProjCoordinate apply(BinaryOperator<ProjCoordinate> step, double x, double y) {
    try {
      return step.apply(new ProjCoordinate(x, y, 0), new ProjCoordinate());
    } catch (Proj4jException | IllegalStateException _) {
      return new ProjCoordinate(Double.NaN, Double.NaN);
    }
  }
}
