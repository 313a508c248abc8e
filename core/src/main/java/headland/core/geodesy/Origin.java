package headland.core.geodesy;

/**
 * Where on Earth a map's world lies: its axes are east, north and up at this position.
 *
 * @param uncertainty of the map's place in that world
 */
public record Origin(Geodetic position, Uncertainty uncertainty) {
  public LocalFrame frame() {
    return new LocalFrame(position);
  }
}
