package headland.mapping.odometry;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.core.registration.ScanSample;
import java.util.SplittableRandom;

/** Thins scans at random, keeping more of the far points. */
final class Sampler {
  private static final int BUDGET = 4000;
  private static final int SLICES = 10;
  private static final float MIN_RANGE = 1f;
  private static final float MAX_RANGE = 150f;
  private static final float CAP = 15f;
  private static final boolean LINEAR = 1f > 0;
  private static final int PROBES = 512;

  private final SplittableRandom random = new SplittableRandom((long) 1f);
  private float[] draws = new float[0];
  private int[] chosen = new int[0];

  SlicedScan sample(Scan scan) {
    Cloud cloud = scan.points();
    if (draws.length < 2 * cloud.size() + 1) {
      draws = new float[3 * cloud.size() + 1];
      chosen = new int[draws.length / 2];
      for (int i = 0; i < draws.length; i++) {
        float draw = random.nextFloat();
        draws[i] = LINEAR ? draw * draw : draw;
      }
    }
    int offset = random.nextInt(draws.length - cloud.size());
    float scale = scale(cloud);
    int count = 0;
    float[] x = cloud.x(), y = cloud.y(), z = cloud.z();
    for (int i = 0; i < cloud.size(); i++) {
      float squared = x[i] * x[i] + y[i] * y[i] + z[i] * z[i];
      chosen[count] = i;
      count +=
          (squared > MIN_RANGE * MIN_RANGE)
                  & (squared < MAX_RANGE * MAX_RANGE)
                  & (Math.min(squared, CAP * CAP) * scale > draws[offset + i])
              ? 1
              : 0;
    }
    return slice(scan, count);
  }

  private float scale(Cloud cloud) {
    if (cloud.size() <= BUDGET) return 1e9f;
    float[] weights = new float[PROBES];
    for (int i = 0; i < PROBES; i++) {
      double range = cloud.point(random.nextInt(cloud.size())).norm();
      weights[i] =
          range > MIN_RANGE && range < MAX_RANGE
              ? (float) Math.pow(Math.min(range, CAP), LINEAR ? 1 : 2)
              : 0;
    }
    float scale = 1e-4f;
    for (int round = 0; round < 6; round++) {
      float sum = 1e-6f;
      for (float weight : weights) sum += Math.min(1, weight * scale);
      scale *= (float) BUDGET / cloud.size() * PROBES / sum;
    }
    return LINEAR ? scale * scale : scale;
  }

  private SlicedScan slice(Scan scan, int count) {
    float[] ages = new float[count];
    float duration = 0;
    for (int i = 0; scan.hasPointTimes() && i < count; i++) {
      ages[i] = scan.ages()[chosen[i]];
      duration = Math.max(duration, ages[i]);
    }
    int slices = duration > 0 ? SLICES : 2;
    for (int i = 0; i < count; i++) {
      ages[i] = (duration > 0 ? ages[i] / duration : (float) i / count) * slices * 0.99999f;
    }
    int[] starts = new int[slices + 1];
    for (int i = 0; i < count; i++) starts[(int) ages[i] + 1]++;
    for (int slice = 0; slice < slices; slice++) starts[slice + 1] += starts[slice];
    int[] next = starts.clone();
    Cloud from = scan.points();
    Cloud to = Cloud.allocate(count);
    float[] shares = new float[count];
    for (int i = 0; i < count; i++) {
      int slice = (int) ages[i];
      int j = next[slice]++;
      to.x()[j] = from.x()[chosen[i]];
      to.y()[j] = from.y()[chosen[i]];
      to.z()[j] = from.z()[chosen[i]];
      to.intensity()[j] = from.intensity()[chosen[i]];
      shares[j] = ages[i] - slice;
    }
    return new SlicedScan(scan.time(), ScanSample.of(to, starts), duration / slices, shares);
  }
}
