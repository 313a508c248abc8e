package headland.learning;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.BatchNorm;
import ai.djl.training.ParameterStore;
import headland.core.InputException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * PointNetPGAP's layers: a network shared by all points, then the mean of its features and of their
 * outer product, projected to a vector of length one.
 */
final class PgapLayers {
  static final int DESCRIPTOR = 256;
  private static final int FEATURES = 16;
  private static final List<Integer> WIDTHS = List.of(64, 64, 64, 128, FEATURES);

  private final SequentialBlock perPoint = new SequentialBlock();

  /**
   * The pooled features of all scans are nearly equal, so they are standardised first. That adds no
   * parameter to learn, and leaves the projection linear.
   */
  private final Block projection =
      new SequentialBlock()
          .add(BatchNorm.builder().optCenter(false).optScale(false).optEpsilon(1e-8f).build())
          .add(Linear.builder().setUnits(DESCRIPTOR).build());

  private final ParameterStore store;

  /** With random weights, which live as long as the manager. */
  PgapLayers(NDManager manager) {
    for (int width : WIDTHS) {
      perPoint.add(Linear.builder().setUnits(width).build());
      perPoint.add(BatchNorm.builder().build());
      perPoint.add(Activation::relu);
    }
    perPoint.initialize(manager, DataType.FLOAT32, new Shape(1, 3));
    projection.initialize(manager, DataType.FLOAT32, new Shape(1, FEATURES + FEATURES * FEATURES));
    store = new ParameterStore(manager, false);
  }

  /** From scans x points x 3 to scans x {@link #DESCRIPTOR}. */
  NDArray describe(NDArray scans, boolean training) {
    long count = scans.size(0);
    long points = scans.size(1);
    NDArray features =
        apply(perPoint, scans.reshape(-1, 3), training).reshape(count, points, FEATURES);
    NDArray means = features.mean(new int[] {1});
    NDArray products = features.swapAxes(1, 2).matMul(features).div(points).reshape(count, -1);
    return apply(projection, means.concat(products, 1), training).normalize(2, 1);
  }

  NDArray apply(Block block, NDArray input, boolean training) {
    return block.forward(store, new NDList(input), training).singletonOrThrow();
  }

  /** What is learned, and the running statistics of the batch normalisation. */
  List<Parameter> parameters() {
    return Stream.of(perPoint, projection)
        .flatMap(block -> block.getParameters().values().stream())
        .toList();
  }

  float[] weights() {
    FloatBuffer all = FloatBuffer.allocate(size());
    parameters().forEach(parameter -> all.put(parameter.getArray().toFloatArray()));
    return all.array();
  }

  /** Replaces the weights, which can then no longer be trained. */
  void load(float[] weights) {
    if (weights.length != size()) {
      throw new InputException(
          "The model has %d weights, and its network %d. Train it again."
              .formatted(weights.length, size()));
    }
    int start = 0;
    for (Parameter parameter : parameters()) {
      parameter.freeze(true);
      NDArray array = parameter.getArray();
      int end = start + (int) array.size();
      // NDArray.set would print a warning from PyTorch on standard error.
      array
          .muli(0)
          .addi(
              array.getManager().create(Arrays.copyOfRange(weights, start, end), array.getShape()));
      start = end;
    }
  }

  private int size() {
    return (int) parameters().stream().mapToLong(parameter -> parameter.getArray().size()).sum();
  }
}
