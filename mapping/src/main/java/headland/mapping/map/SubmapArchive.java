package headland.mapping.map;

import static headland.mapping.map.WeightedPoints.INTENSITY;
import static headland.mapping.map.WeightedPoints.STRIDE;
import static headland.mapping.map.WeightedPoints.WEIGHT;

import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Keeps submaps in a store at ten bytes a voxel: fixed-point coordinates and two half floats. */
final class SubmapArchive {
  /** The most voxels that pass to or from the store at once; they stay in the processor's cache. */
  static final int BATCH = 1 << 13;

  /** A sixteenth of a voxel, 3 mm at 5 cm, is well below a LiDAR's noise. */
  private static final int STEPS_PER_VOXEL = (1 << Short.SIZE) / Submap.SIDE;

  private static final float LARGEST_HALF_FLOAT = 65_504;

  private final SubmapStore store;
  private final short[] buffer = new short[BATCH * STRIDE];
  private int buffered;
  private long stored;
  private int lastBrick;

  SubmapArchive(SubmapStore store) {
    this.store = store;
  }

  /** Moves a submap's voxels into the store. */
  Submap write(OpenSubmap open, StampedPose anchor, Vec3 corner) {
    IntStream.Builder bricks = IntStream.builder();
    LongStream.Builder brickStarts = LongStream.builder();
    lastBrick = -1;
    open.drain((brick, values, starts, count) -> {
      if (brick != lastBrick) {
        lastBrick = brick;
        bricks.add(brick);
        brickStarts.add(stored + buffered);
      }
      pack(values, starts, count);
    });
    flush();
    return new Submap(
        anchor, corner, bricks.build().toArray(), brickStarts.add(stored).build().toArray());
  }

  /** Fills {@code points} with at most a batch of voxels, in their submap's frame. */
  void read(long start, int count, WeightedPoints points) {
    store.read(start * STRIDE, buffer, count * STRIDE);
    points.size = 0;
    points.reserve(count);
    for (int at = 0; at < count * STRIDE; at += STRIDE) {
      points.add(
          coordinate(buffer[at + WeightedPoints.X]),
          coordinate(buffer[at + WeightedPoints.Y]),
          coordinate(buffer[at + WeightedPoints.Z]),
          Float.float16ToFloat(buffer[at + INTENSITY]),
          Float.float16ToFloat(buffer[at + WEIGHT]));
    }
  }

  private void pack(float[] values, int[] starts, int count) {
    if (buffered + count > BATCH) {
      flush();
    }
    for (int i = 0; i < count; i++) {
      int from = starts[i];
      int to = buffered++ * STRIDE;
      for (int axis = 0; axis < 3; axis++) {
        buffer[to + axis] = (short) (int) (values[from + axis] * STEPS_PER_VOXEL);
      }
      buffer[to + INTENSITY] = half(values[from + INTENSITY]);
      buffer[to + WEIGHT] = half(values[from + WEIGHT]);
    }
  }

  private void flush() {
    store.append(buffer, buffered * STRIDE);
    stored += buffered;
    buffered = 0;
  }

  private static short half(float value) {
    return Float.floatToFloat16(Math.min(value, LARGEST_HALF_FLOAT));
  }

  private static float coordinate(short steps) {
    return (Short.toUnsignedInt(steps) + 0.5f) * (1f / STEPS_PER_VOXEL);
  }
}
