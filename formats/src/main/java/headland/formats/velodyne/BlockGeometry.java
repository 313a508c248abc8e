package headland.formats.velodyne;

import static headland.formats.velodyne.VelodynePacket.CHANNELS;
import static headland.formats.velodyne.VelodynePacket.RADIANS_PER_UNIT;

import headland.core.time.Nanos;
import headland.formats.cloud.ScanBuilder;
import headland.formats.cloud.ScanBuilder.Columns;

/**
 * Turns the ranges of a data block into points: x forward, y left, z up. All beams start at the
 * origin, as they do in VeloView and Nebula.
 */
final class BlockGeometry {
  private final float metresPerUnit;

  // By channel. The first three are the beam's direction while the head faces forward.
  private final float[] forward = new float[CHANNELS];
  private final float[] left = new float[CHANNELS];
  private final float[] up = new float[CHANNELS];
  private final float[] delaySeconds = new float[CHANNELS];
  private final float[] shareOfBlock = new float[CHANNELS];

  BlockGeometry(VelodyneModel model) {
    metresPerUnit = model.metresPerUnit();
    for (int channel = 0; channel < CHANNELS; channel++) {
      double elevation = model.elevation(channel);
      forward[channel] = (float) (Math.cos(elevation) * Math.cos(model.lead(channel)));
      left[channel] = (float) (Math.cos(elevation) * -Math.sin(model.lead(channel)));
      up[channel] = (float) Math.sin(elevation);
      delaySeconds[channel] = (float) Nanos.toSeconds(model.firingNanos(channel));
      shareOfBlock[channel] = (float) model.firingNanos(channel) / model.blockNanos();
    }
  }

  /**
   * Adds the returns of the firing that starts at {@code block}. A second return that only repeats
   * the first is left out.
   *
   * @param step how far the head turns during the block, in the packet's unit
   * @param seconds of the block's first firing, after the sweep's start
   */
  void project(VelodynePacket packet, int block, float step, float seconds, ScanBuilder points) {
    double azimuth = packet.azimuth(block) * RADIANS_PER_UNIT;
    float blockCos = (float) Math.cos(azimuth);
    float blockSin = (float) Math.sin(azimuth);
    float stepRadians = (float) (step * RADIANS_PER_UNIT);
    int end = block + packet.blocksPerFiring();
    Columns out = points.reserve(CHANNELS * packet.blocksPerFiring());
    int size = points.size();
    for (int echo = block; echo < end; echo++) {
      for (int channel = 0; channel < CHANNELS; channel++) {
        int units = packet.range(echo, channel);
        if (units == 0 || (echo > block && units == packet.range(block, channel))) {
          continue;
        }
        // The head turns under a degree in a block: a series is exact to a microradian.
        float turn = stepRadians * shareOfBlock[channel];
        float turnCos = 1 - turn * turn / 2;
        float cos = blockCos * turnCos - blockSin * turn;
        float sin = blockSin * turnCos + blockCos * turn;
        float range = units * metresPerUnit;
        out.x()[size] = range * (forward[channel] * cos + left[channel] * sin);
        out.y()[size] = range * (left[channel] * cos - forward[channel] * sin);
        out.z()[size] = range * up[channel];
        out.intensity()[size] = packet.reflectivity(echo, channel);
        out.seconds()[size++] = seconds + delaySeconds[channel];
      }
    }
    points.extendTo(size);
  }
}
