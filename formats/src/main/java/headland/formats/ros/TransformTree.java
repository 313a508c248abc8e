package headland.formats.ros;

import headland.core.rig.Rig;
import headland.core.rig.Rig.Link;
import java.util.ArrayList;
import java.util.List;

/** Points a rig's links away from a root, as TF requires: base_link, wherever it is reached. */
final class TransformTree {
  private TransformTree() {}

  static List<Link> of(Rig rig) {
    List<Link> left = new ArrayList<>(rig.links());
    List<Link> tree = new ArrayList<>();
    hangFrom(Rig.BASE_FRAME, left, tree);
    while (!left.isEmpty()) {
      hangFrom(left.getFirst().parent(), left, tree);
    }
    return tree;
  }

  private static void hangFrom(String frame, List<Link> left, List<Link> tree) {
    for (Link link : List.copyOf(left)) {
      boolean isParent = link.parent().equals(frame);
      if ((isParent || link.child().equals(frame)) && left.remove(link)) {
        tree.add(
            isParent ? link : new Link(frame, link.parent(), link.parentFromChild().inverse()));
        hangFrom(tree.getLast().child(), left, tree);
      }
    }
  }
}
