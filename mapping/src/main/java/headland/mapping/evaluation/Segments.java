package headland.mapping.evaluation;

import java.util.ArrayList;
import java.util.List;

/** Along which trajectory the RPE's consecutive segments are measured out. */
public enum Segments {
  /** As in evo's published results, which leave out the first segment. */
  ESTIMATE,
  /** The same segments for every estimate of a run, and so the fair way to compare methods. */
  REFERENCE;

  /** The indices of the pairs at which segments start and end. */
  List<Integer> marks(PosePairs pairs, double metres) {
    double[] distances = (this == ESTIMATE ? pairs.estimate() : pairs.reference()).distances();
    List<Integer> marks = new ArrayList<>(List.of(0));
    for (int i = 1; i < distances.length; i++) {
      if (distances[i] - distances[marks.getLast()] >= metres) {
        marks.add(i);
      }
    }
    boolean hasSecondSegment = marks.size() > 2;
    return this == ESTIMATE && hasSecondSegment ? marks.subList(1, marks.size()) : marks;
  }
}
