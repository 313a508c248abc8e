package headland.simulation.scene;

/**
 * Finds the rods near each fan of one sweep. The sweep is halved again and again, and the rods are
 * dealt to either side of the middle fan's plane. That plane is where the sensor really was at the
 * time, so motion needs no margin.
 */
final class RodSorter {
  /** A rod is left out when it would be too faint to see even if it were this bright. */
  private static final float BRIGHT = 0.5f;

  /** Two planes bound a sector only if it is narrower than a half turn. */
  private static final int SECTORS = 4;

  /** Is told of each column in turn. */
  interface Visitor {
    /** The first {@code count} of {@code rods} are offsets into the scene's rods. */
    void visit(int column, int[] rods, int count);
  }

  private final float[] fields;
  private final Beams beams;
  private final Fan[] fans;
  private final float[] reaches;
  private final int[] visible;
  private final int[][] earlier;
  private final int[][] later;

  /** {@code fans} has one for each column, and a last that closes the turn. */
  RodSorter(Rods rods, Beams beams, Fan[] fans) {
    this.fields = rods.fields;
    this.beams = beams;
    this.fans = fans;
    int count = fields.length / Rods.STRIDE;
    int depths = Integer.SIZE - Integer.numberOfLeadingZeros(fans.length);
    reaches = new float[count];
    visible = new int[count];
    earlier = new int[depths][count];
    later = new int[depths][count];
  }

  /** A visible rod's radius plus the widest that a beam is along it. */
  float reach(int at) {
    return reaches[at / Rods.STRIDE];
  }

  void sweep(Visitor visitor) {
    int count = findVisible(fans[fans.length / 2]);
    int columns = fans.length - 1;
    for (int sector = 0; sector < SECTORS; sector++) {
      int first = sector * columns / SECTORS;
      int end = (sector + 1) * columns / SECTORS;
      int afterFirst = (int) deal(visible, count, fans[first], 1);
      int between = (int) (deal(later[1], afterFirst, fans[end], 0) >>> Integer.SIZE);
      halve(first, end, earlier[0], between, 1, visitor);
    }
  }

  private void halve(int first, int end, int[] rods, int count, int depth, Visitor visitor) {
    if (end - first == 1) {
      visitor.visit(first, rods, count);
      return;
    }
    int middle = (first + end) / 2;
    long counts = deal(rods, count, fans[middle], depth);
    halve(first, middle, earlier[depth], (int) (counts >>> Integer.SIZE), depth + 1, visitor);
    halve(middle, end, later[depth], (int) counts, depth + 1, visitor);
  }

  /** Fills this depth's two lists. Returns the earlier's size above the later's, in one word. */
  private long deal(int[] rods, int count, Fan fan, int depth) {
    float[] f = fields;
    int[] before = earlier[depth];
    int[] after = later[depth];
    int beforeCount = 0;
    int afterCount = 0;
    for (int i = 0; i < count; i++) {
      int at = rods[i];
      float from = fan.ahead(f[at], f[at + 1], f[at + 2]);
      float to = fan.ahead(f[at + 3], f[at + 4], f[at + 5]);
      float centre = from + to;
      float extent = Math.abs(from - to) + 2 * reach(at);
      // Sign bits do the counting: a branch here would be a coin toss.
      before[beforeCount] = at;
      beforeCount += Float.floatToRawIntBits(centre - extent) >>> 31;
      after[afterCount] = at;
      afterCount += Float.floatToRawIntBits(-centre - extent) >>> 31;
    }
    return (long) beforeCount << Integer.SIZE | afterCount;
  }

  private int findVisible(Fan fan) {
    float[] f = fields;
    int count = 0;
    for (int at = 0; at < f.length; at += Rods.STRIDE) {
      float x = (f[at] + f[at + 3]) / 2 - fan.originX;
      float y = (f[at + 1] + f[at + 4]) / 2 - fan.originY;
      float squared = x * x + y * y;
      float beamRadius = beams.radiusAt((float) Math.sqrt(squared));
      float radius = f[at + Rods.RADIUS];
      if (BRIGHT * Math.min(radius, beamRadius) > beams.faintest * squared * beamRadius) {
        float extent = 0;
        for (int axis = at; axis < at + 3; axis++) {
          extent += Math.abs(f[axis + 3] - f[axis]);
        }
        float height = Math.abs(f[at + 2] - fan.originZ);
        reaches[at / Rods.STRIDE] = radius + beamRadius + beams.radiusAt(extent + height);
        visible[count++] = at;
      }
    }
    return count;
  }
}
