package headland.learning;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import headland.learning.Batches.Batch;
import java.util.List;
import java.util.stream.Stream;

/** Descends by Adam on the triplet loss and the loss of a row classifier, which is then dropped. */
final class Training {
  private static final float FIRST_RATE = 3e-3f;
  private static final float LAST_RATE = 3e-5f;
  private static final int CLASSIFIER_WIDTH = 64;

  private final NDManager manager;
  private final PgapLayers layers;
  private final Block classifier;
  private final List<Parameter> learned;
  private final Optimizer adam;

  Training(NDManager manager, PgapLayers layers, int classes, int steps) {
    this.manager = manager;
    this.layers = layers;
    classifier =
        new SequentialBlock()
            .add(Linear.builder().setUnits(CLASSIFIER_WIDTH).build())
            .add(Activation::relu)
            .add(Linear.builder().setUnits(classes).build());
    classifier.initialize(manager, DataType.FLOAT32, new Shape(1, PgapLayers.DESCRIPTOR));
    learned =
        Stream.concat(layers.parameters().stream(), classifier.getParameters().values().stream())
            .filter(Parameter::requiresGradient)
            .toList();
    Tracker rate =
        Tracker.cosine()
            .setBaseValue(FIRST_RATE)
            .optFinalValue(LAST_RATE)
            .setMaxUpdates(Math.max(1, steps))
            .build();
    adam = Optimizer.adam().optLearningRateTracker(rate).build();
  }

  /** Learns from a batch, and returns its loss. */
  double step(Batch batch) {
    try (NDManager arrays = manager.newSubManager()) {
      NDArray loss;
      try (GradientCollector collector = manager.getEngine().newGradientCollector()) {
        loss = loss(batch, arrays);
        collector.backward(loss);
      }
      for (Parameter parameter : learned) {
        try (NDArray gradient = parameter.getArray().getGradient()) {
          adam.update(parameter.getId(), parameter.getArray(), gradient);
        }
      }
      return loss.getFloat();
    }
  }

  private NDArray loss(Batch batch, NDManager arrays) {
    NDArray scans = arrays.create(batch.points(), new Shape(Batches.SCANS, Batches.POINTS, 3));
    NDArray negatives = arrays.create(batch.negatives(), new Shape(Batches.SCANS, Batches.SCANS));
    NDArray descriptors = layers.describe(scans, true);
    NDArray logits = layers.apply(classifier, descriptors, true);
    return Losses.lazyTriplet(descriptors, negatives)
        .add(Losses.rowClassification(logits, arrays.create(batch.classes())))
        .div(2);
  }
}
