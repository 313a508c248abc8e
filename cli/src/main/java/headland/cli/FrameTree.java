package headland.cli;

import static headland.report.map.Figures.format;

import headland.core.geometry.Vec3;
import headland.core.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A rig as an indented list, each frame under its parent. */
final class FrameTree {
  private final List<Rig.Link> links;
  private final List<List<String>> rows = new ArrayList<>();

  private FrameTree(List<Rig.Link> links) {
    this.links = new ArrayList<>(links);
  }

  static List<String> of(Rig rig) {
    FrameTree tree = new FrameTree(rig.links());
    Set<String> roots = rig.frames();
    rig.links().forEach(link -> roots.remove(link.child()));
    for (String root : roots) {
      tree.rows.add(List.of(root, "", "", ""));
      tree.addChildren(root, "  ");
    }
    if (!tree.rows.isEmpty()) {
      tree.rows.addFirst(List.of("Frame", "x y z (m)", "Turned", "About"));
    }
    return Columns.of(1, tree.rows);
  }

  private void addChildren(String parent, String indent) {
    List<Rig.Link> children = links.stream().filter(link -> link.parent().equals(parent)).toList();
    links.removeAll(children);
    for (Rig.Link link : children) {
      Vec3 place = link.parentFromChild().translation();
      Vec3 turn = link.parentFromChild().rotation().log();
      Vec3 axis = turn.unit();
      rows.add(
          List.of(
              indent + link.child(),
              format("%.3f %6.3f %6.3f", place.x(), place.y(), place.z()),
              format("%.1f°", Math.toDegrees(turn.norm())),
              axis.isFinite() ? format("%.2f %5.2f %5.2f", axis.x(), axis.y(), axis.z()) : ""));
      addChildren(link.child(), indent + "  ");
    }
  }
}
