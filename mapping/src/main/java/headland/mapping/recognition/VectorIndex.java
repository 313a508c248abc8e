package headland.mapping.recognition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Finds the nearest of some thousands of vectors, by trying them all. */
final class VectorIndex {
  private final List<float[]> vectors = new ArrayList<>();

  void add(float[] vector) {
    vectors.add(vector);
  }

  /** The numbers of up to {@code count} vectors, by Euclidean distance. */
  int[] nearest(float[] query, int count) {
    return least(
        IntStream.range(0, vectors.size()).toArray(),
        number -> squaredDistance(query, vectors.get(number)),
        count);
  }

  /** Up to {@code count} of the candidates, in order of cost. Equal ones keep their order. */
  static int[] least(int[] candidates, IntToDoubleFunction cost, int count) {
    record Costed(int number, double cost) {}
    return Arrays.stream(candidates)
        .mapToObj(number -> new Costed(number, cost.applyAsDouble(number)))
        .sorted(Comparator.comparingDouble(Costed::cost))
        .limit(count)
        .mapToInt(Costed::number)
        .toArray();
  }

  private static double squaredDistance(float[] one, float[] other) {
    double sum = 0;
    for (int i = 0; i < one.length; i++) {
      double difference = (double) one[i] - other[i];
      sum += difference * difference;
    }
    return sum;
  }
}
