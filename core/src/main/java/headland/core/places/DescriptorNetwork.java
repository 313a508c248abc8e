package headland.core.places;

import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * A neural network that learns to describe single scans. It is found through {@link
 * java.util.ServiceLoader}, so that only those who use one need its runtime.
 */
public interface DescriptorNetwork {
  /** In lower case with hyphens, as in the results. */
  String name();

  /**
   * Learns from keyframes whose true poses are in one frame.
   *
   * @param progress hears the share that is done
   */
  Trained train(List<Keyframe> keyframes, Schedule schedule, DoubleConsumer progress);

  /** Describes the places of one recording. */
  Descriptors describe(Model model, List<Place> places, int threads, DoubleConsumer progress);

  /**
   * All that a network has learned.
   *
   * @param network its {@link #name}
   * @param radiusMetres how far from the LiDAR it looks
   */
  record Model(String network, float radiusMetres, float[] weights) {}

  /** How to train. On one machine, the same schedule gives the same model. */
  record Schedule(int steps, int seed, int threads) {}

  /** A model, and the loss at each step towards it. */
  record Trained(Model model, double[] losses) {}
}
