package headland.simulation.scene;

import java.util.List;

/** All of a scene's rods in one flat array, and how a fan of beams meets one of them. */
public final class Rods {
  // A rod's fields in the array: two ends of three coordinates each, then these.
  static final int RADIUS = 6;
  static final int REFLECTANCE = 7;
  static final int STRIDE = 8;

  /** Keeps quotients finite for a rod that is parallel to a beam or touches the spin axis. */
  private static final float TINY = 1e-6f;

  final float[] fields;

  public Rods(List<Rod> rods) {
    fields = new float[STRIDE * rods.size()];
    int at = 0;
    for (Rod rod : rods) {
      for (int axis = 0; axis < 3; axis++) {
        fields[at + axis] = (float) rod.from().get(axis);
        fields[at + 3 + axis] = (float) rod.to().get(axis);
      }
      fields[at + RADIUS] = (float) rod.radius();
      fields[at + REFLECTANCE] = (float) rod.reflectance();
      at += STRIDE;
    }
  }

  /**
   * Offers the rod at offset {@code at} to the beams that pass near it. The work is in the fan's
   * frame, where u is out, v ahead and w up, and every beam has v = 0.
   *
   * @param reach the rod's radius plus the widest that a beam is along it
   */
  void meet(int at, float reach, Fan fan, Beams beams, Ray[] rays) {
    float[] f = fields;
    float v = fan.ahead(f[at], f[at + 1], f[at + 2]);
    float dv = fan.ahead(f[at + 3], f[at + 4], f[at + 5]) - v;

    // The part of the axis within reach of the fan's plane bounds the beams worth testing.
    float perV = 1 / (Math.abs(dv) < TINY ? TINY : dv);
    float middle = -v * perV;
    float half = reach * Math.abs(perV);
    float start = Math.max(0, middle - half);
    float end = Math.min(1, middle + half);
    if (start > end) {
      return;
    }
    float u = fan.out(f[at], f[at + 1], f[at + 2]);
    float du = fan.out(f[at + 3], f[at + 4], f[at + 5]) - u;
    float w = fan.up(f[at], f[at + 1], f[at + 2]);
    float dw = fan.up(f[at + 3], f[at + 4], f[at + 5]) - w;
    float farU = u + Math.max(start * du, end * du) + reach;
    if (farU <= 0) {
      return;
    }
    float nearU = Math.max(TINY, u + Math.min(start * du, end * du) - reach);
    float low = w + Math.min(start * dw, end * dw) - reach;
    float high = w + Math.max(start * dw, end * dw) + reach;
    int first = beams.firstFrom(Math.min(low / nearU, low / farU));
    int last = beams.endAfter(Math.max(high / nearU, high / farU));
    while (first < last && rays[first].range < nearU) {
      first++;
    }
    if (first >= last) {
      return;
    }
    float length = (float) Math.sqrt(du * du + dv * dv + dw * dw);
    float unit = 1 / length;
    for (int beam = first; beam < last; beam++) {
      meetBeam(at, rays[beam], beam, u, v, w, du * unit, dv * unit, dw * unit, length);
    }
  }

  /** One beam against the cylinder that starts at (u, v, w) and runs along (au, av, aw). */
  private void meetBeam(
      int at,
      Ray ray,
      int beam,
      float u,
      float v,
      float w,
      float au,
      float av,
      float aw,
      float length) {
    float cos = ray.beams.cos[beam];
    float sin = ray.beams.sin[beam];
    float radius = fields[at + RADIUS];
    float along = cos * au + sin * aw;
    float across = sin * au - cos * aw;
    float sine = (float) Math.sqrt(av * av + across * across) + TINY;
    float perSine = 1 / sine;
    float startOnAxis = u * au + v * av + w * aw;
    float closest = (u * cos + w * sin - along * startOnAxis) * perSine * perSine;
    float miss = Math.abs(v * across + av * (w * cos - u * sin)) * perSine;
    float depth = (float) Math.sqrt(Math.max(0, radius * radius - miss * miss));
    float distance = closest - depth * perSine;
    float incidence = sine * depth / radius;
    float onAxis = distance * along - startOnAxis;
    if (onAxis < 0 || onAxis > length) {
      // The beam enters the endless cylinder beyond an end, so it can only meet that end's face.
      float face = (startOnAxis + (onAxis < 0 ? 0 : length)) / along;
      if (!(face >= distance && face <= closest + depth * perSine)) {
        return;
      }
      distance = face;
      incidence = along;
    }
    float beamRadius = ray.beams.radiusAt(distance);
    float overlap = Math.min(beamRadius, miss + radius) - Math.max(-beamRadius, miss - radius);
    if (overlap > 0 && distance > 0) {
      float cover = overlap / (2 * beamRadius);
      ray.meet(distance, cover, fields[at + REFLECTANCE] * Ray.shading(incidence));
    }
  }
}
