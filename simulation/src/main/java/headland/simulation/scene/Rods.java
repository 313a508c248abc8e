package headland.simulation.scene;

import java.util.List;

/** All of a scene's rods in one flat array. */
public final class Rods {
  // A rod's fields in the array: two ends of three coordinates each, then these.
  static final int RADIUS = 6;
  static final int REFLECTANCE = 7;
  static final int STRIDE = 8;

  final float[] fields;

  public Rods(List<Rod> rods) {
    fields = new float[STRIDE * rods.size()];
    int at = 0;
    for (Rod rod : rods) {
      for (int axis = 0; axis < 3; axis++) {
        fields[at + axis] = (float) rod.from().get(axis);
        fields[at + 3 + axis] = (float) rod.to().get(axis);
      }
      fields[at + RADIUS] = (float) rod.radius();
      fields[at + REFLECTANCE] = (float) rod.reflectance();
      at += STRIDE;
    }
  }
}
