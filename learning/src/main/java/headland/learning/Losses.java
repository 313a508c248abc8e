package headland.learning;

import ai.djl.ndarray.NDArray;

/** The two losses that PointNetPGAP is trained with, each as a mean over the batch. */
final class Losses {
  private static final float MARGIN = 0.5f;

  /** Further than two vectors of length one can be apart, with the margin. */
  private static final float FAR = 4;

  /** Keeps the square root's gradient finite where a vector meets itself. */
  private static final float LEAST_SQUARE = 1e-6f;

  private Losses() {}

  /**
   * By how much each anchor's nearest negative fails to be a margin further than its positive.
   *
   * @param descriptors of length one; the second half are the partners of the first
   * @param negatives square, with one where two scans are of different places
   */
  static NDArray lazyTriplet(NDArray descriptors, NDArray negatives) {
    int count = (int) descriptors.size(0);
    NDArray distances =
        descriptors.matMul(descriptors.transpose()).mul(-2).add(2).maximum(LEAST_SQUARE).sqrt();
    NDArray partners =
        descriptors.getManager().arange(count).add(count / 2).mod(count).oneHot(count);
    NDArray positive = distances.mul(partners).sum(new int[] {1});
    NDArray nearestNegative = distances.add(negatives.neg().add(1).mul(FAR)).min(new int[] {1});
    return positive.sub(nearestNegative).add(MARGIN).maximum(0).mean();
  }

  /** The cross-entropy of guessing each scan's row. With one class, zero. */
  static NDArray rowClassification(NDArray logits, NDArray classes) {
    return logits
        .logSoftmax(1)
        .mul(classes.oneHot((int) logits.size(1)))
        .sum(new int[] {1})
        .mean()
        .neg();
  }
}
