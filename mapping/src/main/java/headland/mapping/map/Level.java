package headland.mapping.map;

import java.util.Arrays;

/** One level of a grid's tree: for each parent and slot, its child's number plus one, or zero. */
final class Level {
  final int fanOut;
  int[] children = new int[0];
  int count;

  Level(int fanOut) {
    this.fanOut = fanOut;
  }

  void reserve(int parents) {
    if (children.length < parents * fanOut) {
      children = Arrays.copyOf(children, Math.max(parents * fanOut, 2 * children.length));
    }
  }

  /** Turns parents' numbers into positions in {@code children}. */
  void enter(int[] nodes, int[] slots, int size, int parents) {
    reserve(parents);
    for (int i = 0; i < size; i++) {
      nodes[i] = nodes[i] * fanOut + slots[i];
    }
  }

  /** Turns positions into the numbers of the children there, making those that are missing. */
  void descend(int[] nodes, int size) {
    int[] table = children;
    int made = count;
    for (int i = 0; i < size; i++) {
      // Whether a child is new cannot be predicted, so this is arithmetic and not a branch.
      int child = table[nodes[i]];
      int missing = (child - 1) >> 31;
      made -= missing;
      child |= made & missing;
      table[nodes[i]] = child;
      nodes[i] = child - 1;
    }
    count = made;
  }

  /** Empties a position, and returns the number of the child that was there. */
  int take(int position) {
    int child = children[position] - 1;
    children[position] = 0;
    return child;
  }
}
