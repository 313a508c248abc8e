package headland.simulation.scene;

/**
 * One laser pulse and what it has met so far: the nearest surface that stops it, and the brightest
 * thing that only cuts into its beam. Reused from pulse to pulse.
 */
public final class Ray {
  /** A surface that fills this share of the beam leaves too little light to see beyond it. */
  private static final float STOPPING_COVER = 0.8f;

  /** Stands in for a direction's zero component, so that it can be inverted. */
  private static final float TINY = 1e-9f;

  final Beams beams;
  float originX;
  float originY;
  float originZ;
  float directionX;
  float directionY;
  float directionZ;
  float inverseX;
  float inverseY;
  float inverseZ;

  /** Random bits for the choices made on this pulse's way. */
  long chance;

  float range;
  float brightness;
  float edgeRange;
  float edgeBrightness;
  float edgeCover;

  Ray(Beams beams) {
    this.beams = beams;
  }

  /** How far the beam gets. */
  public float range() {
    return range;
  }

  /** The apparent reflectance of what stops the beam; zero if nothing does. */
  public float brightness() {
    return edgeRange < range ? brightness * (1 - edgeCover) : brightness;
  }

  /** The range of what cuts into the beam. */
  public float edgeRange() {
    return edgeRange;
  }

  /** The apparent reflectance of what cuts into the beam before it stops; zero if nothing does. */
  public float edgeBrightness() {
    return edgeRange < range ? edgeBrightness : 0;
  }

  /** Starts the pulse of one beam in a fan. */
  void fire(Fan fan, int beam, long chance) {
    float cos = beams.cos[beam];
    float sin = beams.sin[beam];
    originX = fan.originX;
    originY = fan.originY;
    originZ = fan.originZ;
    directionX = nonZero(cos * fan.outX + sin * fan.upX);
    directionY = nonZero(cos * fan.outY + sin * fan.upY);
    directionZ = nonZero(cos * fan.outZ + sin * fan.upZ);
    inverseX = 1 / directionX;
    inverseY = 1 / directionY;
    inverseZ = 1 / directionZ;
    this.chance = chance;
    range = beams.maxRange;
    brightness = 0;
    edgeRange = Float.MAX_VALUE;
    edgeBrightness = 0;
    edgeCover = 0;
  }

  /**
   * Notes a surface that fills the share {@code cover} of the beam.
   *
   * @return whether it stops the beam
   */
  boolean meet(float distance, float cover, float reflectance) {
    if (distance >= range) {
      return false;
    }
    float apparent = cover * reflectance;
    if (cover >= STOPPING_COVER) {
      range = distance;
      brightness = apparent;
      return true;
    }
    if (edgeRange >= range
        || apparent * edgeRange * edgeRange > edgeBrightness * distance * distance) {
      edgeRange = distance;
      edgeBrightness = apparent;
      edgeCover = cover;
    }
    return false;
  }

  /** Dims whatever lies beyond {@code distance}. */
  void attenuate(float distance, float transmission) {
    brightness *= transmission;
    if (edgeRange > distance) {
      edgeBrightness *= transmission;
    }
  }

  /** The share of its reflectance that a rough surface shows at a given cosine of incidence. */
  static float shading(float cosine) {
    return 0.3f + 0.7f * Math.abs(cosine);
  }

  private static float nonZero(float value) {
    return Math.abs(value) < TINY ? TINY : value;
  }
}
