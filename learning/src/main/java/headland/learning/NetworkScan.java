package headland.learning;

import headland.core.cloud.Cloud;
import headland.core.places.Place;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * A scan as the network takes it: levelled, cut off at a radius, divided by it and thinned.
 *
 * @param xyz three numbers for each point, of which there is one at least
 */
record NetworkScan(float[] xyz) {
  /** How far a robot's heading strays from its row, in radians. */
  private static final double MAX_STRAY = 0.02;

  /** One point a voxel is kept, or the nearest leaves would outvote the few far returns. */
  private static final int VOXELS_PER_RADIUS = 32;

  private record Voxel(int x, int y, int z) {}

  static NetworkScan of(Place place, float radius) {
    Cloud scan = place.scan().levelled();
    FloatBuffer kept = FloatBuffer.allocate(3 * Math.max(1, scan.size()));
    Set<Voxel> taken = new HashSet<>();
    for (int i = 0; i < scan.size(); i++) {
      float x = scan.x()[i] / radius;
      float y = scan.y()[i] / radius;
      float z = scan.z()[i] / radius;
      if (x * x + y * y <= 1 && taken.add(new Voxel(cell(x), cell(y), cell(z)))) {
        kept.put(x).put(y).put(z);
      }
    }
    return new NetworkScan(Arrays.copyOf(kept.array(), Math.max(3, kept.position())));
  }

  private static int cell(float coordinate) {
    return Math.round(coordinate * VOXELS_PER_RADIUS);
  }

  int size() {
    return xyz.length / 3;
  }

  /** Appends so many points, drawn evenly, as if the robot had perhaps come the other way. */
  void draw(int points, SplittableRandom random, FloatBuffer batch) {
    double yaw = random.nextDouble(-MAX_STRAY, MAX_STRAY) + (random.nextBoolean() ? Math.PI : 0);
    float cos = (float) Math.cos(yaw);
    float sin = (float) Math.sin(yaw);
    for (int i = 0; i < points; i++) {
      int at = 3 * Math.min(size() - 1, (int) ((i + random.nextDouble()) * size() / points));
      batch
          .put(cos * xyz[at] - sin * xyz[at + 1])
          .put(sin * xyz[at] + cos * xyz[at + 1])
          .put(xyz[at + 2]);
    }
  }
}
