package headland.mapping.localization;

import headland.core.cloud.View;
import headland.core.geometry.Vec3;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** The latest views, and how far the robot has come. */
final class Trail {
  private final double keptMetres;
  private final Deque<Map.Entry<Double, View>> views = new ArrayDeque<>();
  private double metres;

  Trail(double keptMetres) {
    this.keptMetres = keptMetres;
  }

  void add(View view) {
    if (!views.isEmpty()) {
      metres += position().distanceTo(view.worldFromLidar().translation());
    }
    views.add(Map.entry(metres, view));
    while (views.getFirst().getKey() < metres - keptMetres) {
      views.removeFirst();
    }
  }

  /** The path so far, but for its gaps. */
  double metres() {
    return metres;
  }

  /** Of the last view. */
  Vec3 position() {
    return views.getLast().getValue().worldFromLidar().translation();
  }

  /** The views of the last so many metres. */
  List<View> last(double length) {
    return views.stream()
        .filter(entry -> entry.getKey() >= metres - length)
        .map(Map.Entry::getValue)
        .toList();
  }

  void clear() {
    views.clear();
  }
}
