package headland.simulation.scene;

/**
 * One rod as one fan of beams sees it. The fan's frame has u out, v ahead and w up, so every beam
 * has v = 0. A workspace, reused from rod to rod.
 */
final class RodInFan {
  /** Keeps quotients finite for a rod that is parallel to a beam or touches the spin axis. */
  private static final float TINY = 1e-6f;

  private final float[] fields;
  private final Beams beams;

  // The axis runs from (u, v, w) along the unit vector (au, av, aw).
  private float u;
  private float v;
  private float w;
  private float au;
  private float av;
  private float aw;
  private float length;
  private float radius;
  private float reflectance;

  RodInFan(Rods rods, Beams beams) {
    fields = rods.fields;
    this.beams = beams;
  }

  /**
   * Offers the rod at offset {@code at} to the beams that pass near it.
   *
   * @param reach the rod's radius plus the widest that a beam is along it
   */
  void meet(int at, float reach, Fan fan, Ray[] rays) {
    float[] f = fields;
    v = fan.ahead(f[at], f[at + 1], f[at + 2]);
    float dv = fan.ahead(f[at + 3], f[at + 4], f[at + 5]) - v;

    // The part of the axis within reach of the fan's plane bounds the beams worth testing.
    float perV = 1 / (Math.abs(dv) < TINY ? TINY : dv);
    float start = Math.max(0, -v * perV - reach * Math.abs(perV));
    float end = Math.min(1, -v * perV + reach * Math.abs(perV));
    if (start > end) {
      return;
    }
    u = fan.out(f[at], f[at + 1], f[at + 2]);
    w = fan.up(f[at], f[at + 1], f[at + 2]);
    float du = fan.out(f[at + 3], f[at + 4], f[at + 5]) - u;
    float dw = fan.up(f[at + 3], f[at + 4], f[at + 5]) - w;
    float middle = (start + end) / 2;
    float half = (end - start) / 2;
    float spreadU = half * Math.abs(du) + reach;
    float spreadW = half * Math.abs(dw) + reach;
    float farU = u + middle * du + spreadU;
    if (farU <= 0) {
      return;
    }
    float nearU = farU > 2 * spreadU + TINY ? farU - 2 * spreadU : TINY;
    float low = w + middle * dw - spreadW;
    float high = low + 2 * spreadW;
    int first = beams.firstFrom(low / (low < 0 ? nearU : farU));
    int last = beams.endAfter(high / (high > 0 ? nearU : farU));
    if (first >= last) {
      return;
    }
    length = (float) Math.sqrt(du * du + dv * dv + dw * dw);
    float unit = 1 / length;
    au = du * unit;
    av = dv * unit;
    aw = dw * unit;
    radius = f[at + Rods.RADIUS];
    reflectance = f[at + Rods.REFLECTANCE];
    for (int beam = first; beam < last; beam++) {
      if (rays[beam].range > nearU) {
        meetBeam(rays[beam], beams.cos[beam], beams.sin[beam]);
      }
    }
  }

  private void meetBeam(Ray ray, float cos, float sin) {
    float along = cos * au + sin * aw;
    float across = sin * au - cos * aw;
    float sineSquared = av * av + across * across + TINY * TINY;
    float perSineSquared = 1 / sineSquared;
    float sine = (float) Math.sqrt(sineSquared);
    float perSine = sine * perSineSquared;
    float startOnAxis = u * au + v * av + w * aw;
    float closest = (u * cos + w * sin - along * startOnAxis) * perSineSquared;
    float miss = Math.abs(v * across + av * (w * cos - u * sin)) * perSine;
    if (miss >= radius + beams.radiusAt(closest)) {
      return;
    }
    float depth = miss < radius ? (float) Math.sqrt(radius * radius - miss * miss) : 0;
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
    // The length that the beam's and the rod's widths share, from their centres and half widths.
    float beamRadius = beams.radiusAt(distance);
    float offset = Math.abs(miss + radius - beamRadius) + Math.abs(miss - radius + beamRadius);
    float overlap = beamRadius + radius - offset / 2;
    if (overlap > 0 && distance > 0) {
      ray.meet(distance, overlap / (2 * beamRadius), reflectance * Ray.shading(incidence));
    }
  }
}
