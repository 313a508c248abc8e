package headland.mapping.evaluation;

import headland.core.geometry.Trajectory;

/** Two trajectories of one length, whose poses correspond index by index. */
public record PosePairs(Trajectory reference, Trajectory estimate) {
  public PosePairs {
    if (reference.size() != estimate.size()) {
      throw new IllegalArgumentException("Paired trajectories must be of one length");
    }
  }

  public int size() {
    return reference.size();
  }

  /** The metres between the two positions of each pair. */
  public double[] distances() {
    double[] distances = new double[size()];
    for (int i = 0; i < distances.length; i++) {
      distances[i] = reference.pose(i).translation().distanceTo(estimate.pose(i).translation());
    }
    return distances;
  }

  PosePairs withEstimateMovedBy(Similarity referenceFromEstimate) {
    return new PosePairs(reference, estimate.map(referenceFromEstimate::apply));
  }
}
