package headland.simulation.scene;

import java.util.List;

/**
 * The plastic over a row of tunnels. It returns a beam that meets it squarely more often than one
 * that grazes it, dims those that pass, and mirrors a few onto the ground, which makes ghosts.
 */
public final class Film {
  private static final float RETURNED_WHEN_GRAZING = 0.1f;
  private static final float RETURNED_WHEN_SQUARE = 0.85f;
  private static final float MIRRORED_WHEN_GRAZING = 0.12f;
  private static final float REFLECTANCE = 0.2f;
  private static final float GHOST_REFLECTANCE = 0.1f;

  /** The light left after passing through, out and back. */
  private static final float TRANSMISSION = 0.6f;

  /** How far the film hangs in between two hoops, and how far a gust then moves it. */
  private static final float SAG = 0.05f;

  private static final float BILLOW = 0.05f;

  /** Bounds how far sag moves the range of a grazing beam, for which the first order fails. */
  private static final float LEAST_COSINE = 0.15f;

  /** Each crossing uses twelve of a pulse's random bits; little light survives more of them. */
  private static final int MAX_CROSSINGS = 5;

  private static final int CHANCE_BITS = 12;

  private final Sheet[] sheets;
  private final float hem;

  /** An arch in the form that the arithmetic needs. */
  private record Sheet(
      float start, float end, float perBay, float y, float z, float perY, float perZ) {}

  /**
   * Covers the arches down to the height {@code hem}.
   *
   * @param arches in order of y
   */
  public Film(List<Arch> arches, double hem) {
    this.hem = (float) hem;
    sheets = arches.stream().map(Film::sheet).toArray(Sheet[]::new);
  }

  private static Sheet sheet(Arch arch) {
    return new Sheet(
        (float) arch.start(),
        (float) arch.end(),
        (float) (1 / arch.bay()),
        (float) arch.centreY(),
        (float) arch.centreZ(),
        (float) (1 / arch.halfWidth()),
        (float) (1 / arch.rise()));
  }

  /** The index of the tunnel whose centre is nearest to {@code y}. */
  int tunnelAt(float y) {
    int tunnel = 0;
    while (tunnel + 1 < sheets.length && 2 * y > sheets[tunnel].y + sheets[tunnel + 1].y) {
      tunnel++;
    }
    return tunnel;
  }

  /** Comes after everything solid, since it dims what lies behind it. */
  void meet(Ray ray, Wind wind, int firstTunnel) {
    int step = ray.directionY > 0 ? 1 : -1;
    int crossings = 0;
    for (int tunnel = firstTunnel; tunnel >= 0 && tunnel < sheets.length; tunnel += step) {
      // Scaled so that the ellipse is the unit circle.
      Sheet sheet = sheets[tunnel];
      float y = (ray.originY - sheet.y) * sheet.perY;
      float z = (ray.originZ - sheet.z) * sheet.perZ;
      float dy = ray.directionY * sheet.perY;
      float dz = ray.directionZ * sheet.perZ;
      float a = dy * dy + dz * dz;
      float b = y * dy + z * dz;
      float discriminant = b * b - a * (y * y + z * z - 1);
      if (discriminant <= 0) {
        if (tunnel != firstTunnel) {
          return;
        }
        continue;
      }
      float root = (float) Math.sqrt(discriminant);
      for (int side = -1; side <= 1; side += 2) {
        float distance = (side * root - b) / a;
        if (distance >= ray.range || crossings == MAX_CROSSINGS) {
          return;
        }
        if (distance > 0 && cross(ray, wind, tunnel, distance, crossings++)) {
          return;
        }
      }
    }
  }

  /** Returns whether the beam ends at this crossing of a tunnel's ellipse. */
  private boolean cross(Ray ray, Wind wind, int tunnel, float distance, int crossing) {
    Sheet sheet = sheets[tunnel];
    float x = ray.originX + distance * ray.directionX;
    float z = ray.originZ + distance * ray.directionZ;
    if (z < hem || x < sheet.start || x > sheet.end) {
      return false;
    }
    float normalY = (ray.originY + distance * ray.directionY - sheet.y) * sheet.perY * sheet.perY;
    float normalZ = (z - sheet.z) * sheet.perZ * sheet.perZ;
    float unit = 1 / (float) Math.sqrt(normalY * normalY + normalZ * normalZ);
    float outward = (ray.directionY * normalY + ray.directionZ * normalZ) * unit;
    float cosine = Math.abs(outward);
    float square = cosine * cosine * cosine * cosine;
    float returned =
        RETURNED_WHEN_GRAZING + (RETURNED_WHEN_SQUARE - RETURNED_WHEN_GRAZING) * square;
    long bits = ray.chance >>> (CHANCE_BITS * crossing) & ((1 << CHANCE_BITS) - 1);
    float chance = (float) bits / (1 << CHANCE_BITS);
    if (chance < returned) {
      float bays = (x - sheet.start) * sheet.perBay;
      int bay = (int) bays;
      float slack = 4 * (bays - bay) * (1 + bay - bays);
      float inward = slack * (SAG + BILLOW * wind.across(Wind.plant(bay / sheet.perBay, tunnel)));
      float shift = inward / Math.copySign(Math.max(cosine, LEAST_COSINE), outward);
      ray.meet(distance - shift, 1, REFLECTANCE * Ray.shading(square));
      return true;
    }
    float mirroredZ = ray.directionZ - 2 * outward * normalZ * unit;
    if (chance < returned + MIRRORED_WHEN_GRAZING * (1 - cosine) && mirroredZ < 0) {
      ray.range = distance - z / mirroredZ;
      ray.brightness = GHOST_REFLECTANCE;
      return true;
    }
    ray.attenuate(distance, TRANSMISSION);
    return false;
  }
}
