package headland.simulation.robot;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.simulation.Noise;
import headland.simulation.scene.Ray;
import headland.simulation.scene.RayCaster;
import java.util.Arrays;

/** A LiDAR's receiver: turns what each pulse met into one noisy point, or none. */
final class Detector implements RayCaster.Receiver {
  /** The threshold varies from pulse to pulse, from this share of its mean to as far above. */
  static final float LOWEST_THRESHOLD = 0.4f;

  /** Two echoes closer than this are heard as one, between them. Otherwise the stronger wins. */
  private static final float PULSE_METRES = 0.5f;

  /** At the threshold, range noise is greater by this multiple of that of a strong echo. */
  private static final float FAINT_NOISE = 2.5f;

  private static final float SPECKLE = 0.1f;
  private static final float BODY_REFLECTANCE = 0.3f;
  private static final int NORMALS = 1 << 12;

  private final LidarModel model;
  private final float[] bodyRanges;
  private final float[] normals = new float[NORMALS];
  private final float[] cos;
  private final float[] sin;
  private final float[] biases;
  private final Cloud points;
  private final int[] columns;
  private Noise echoes;
  private int size;

  Detector(LidarModel model, float[] bodyRanges, Noise noise) {
    this.model = model;
    this.bodyRanges = bodyRanges;
    echoes = noise;
    points = Cloud.allocate(bodyRanges.length);
    columns = new int[bodyRanges.length];
    cos = new float[model.beams()];
    sin = new float[model.beams()];
    biases = new float[model.beams()];
    for (int beam = 0; beam < model.beams(); beam++) {
      cos[beam] = (float) Math.cos(model.elevation(beam));
      sin[beam] = (float) Math.sin(model.elevation(beam));
      biases[beam] = (float) (model.rangeBias() * noise.gaussian(~beam));
    }
    for (int i = 0; i < NORMALS; i += 2) {
      normals[i] = (float) noise.gaussian(i);
      normals[i + 1] = -normals[i];
    }
  }

  void begin(Noise echoes) {
    this.echoes = echoes;
    size = 0;
  }

  @Override
  public void receive(int column, Ray[] rays) {
    double azimuth = RayCaster.azimuth(column, model.columns());
    float forward = (float) Math.cos(azimuth);
    float left = (float) Math.sin(azimuth);
    float threshold = (float) model.threshold();
    float perStep = (float) (1 / model.rangeStep());
    for (int beam = 0; beam < rays.length; beam++) {
      Ray ray = rays[beam];
      int pulse = column * rays.length + beam;
      float range = ray.range();
      float power = ray.brightness() / (range * range);
      if (bodyRanges[pulse] < range) {
        range = bodyRanges[pulse];
        power = BODY_REFLECTANCE / (range * range);
      } else if (ray.edgeBrightness() > 0) {
        float edgePower = ray.edgeBrightness() / (ray.edgeRange() * ray.edgeRange());
        if (range - ray.edgeRange() < PULSE_METRES) {
          power += edgePower;
          range += (ray.edgeRange() - range) * edgePower / power;
        } else if (edgePower > power) {
          range = ray.edgeRange();
          power = edgePower;
        }
      }
      long bits = echoes.bits(pulse);
      float fading = LOWEST_THRESHOLD + 2 * (1 - LOWEST_THRESHOLD) * (int) (bits >>> 48) * 0x1p-16f;
      if (power < fading * threshold || range < model.minRange()) {
        continue;
      }
      float deviation = (float) model.rangeNoise() * (1 + FAINT_NOISE * threshold / power);
      float measured = range + biases[beam] + deviation * normal(bits);
      measured = (float) Math.rint(measured * perStep) / perStep;
      float reflectance = Math.min(1, power * range * range * (1 + SPECKLE * normal(bits >>> 16)));
      points.x()[size] = measured * cos[beam] * forward;
      points.y()[size] = measured * cos[beam] * left;
      points.z()[size] = measured * sin[beam];
      points.intensity()[size] = (float) Math.rint(reflectance * model.whiteIntensity());
      columns[size++] = column;
    }
  }

  /** The points since {@link #begin}, for a sweep whose first column fired at {@code start}. */
  Scan finish(Schedule schedule, double start) {
    double columnSeconds = Lidar.PERIOD / model.columns();
    int last = size == 0 ? model.columns() - 1 : columns[size - 1];
    float[] ages = new float[size];
    for (int i = 0; i < size; i++) {
      ages[i] = (float) ((last - columns[i]) * columnSeconds);
    }
    Cloud copy =
        new Cloud(
            size,
            Arrays.copyOf(points.x(), size),
            Arrays.copyOf(points.y(), size),
            Arrays.copyOf(points.z(), size),
            Arrays.copyOf(points.intensity(), size));
    return new Scan(schedule.stamp(start + last * columnSeconds), copy, ages);
  }

  private float normal(long bits) {
    return normals[(int) bits & (NORMALS - 1)];
  }
}
