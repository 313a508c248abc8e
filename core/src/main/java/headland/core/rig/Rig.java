package headland.core.rig;

import headland.core.geometry.Pose;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** The fixed transforms between a robot's frames: one or more trees of links. */
public final class Rig {
  public static final Rig EMPTY = new Rig(List.of());

  /** The robot's body frame in ROS REP 105. */
  public static final String BASE_FRAME = "base_link";

  /** One fixed transform. A frame's leading slash is dropped. */
  public record Link(String parent, String child, Pose parentFromChild) {
    public Link {
      parent = frameName(parent);
      child = frameName(child);
    }

    private Link reversed() {
      return new Link(child, parent, parentFromChild.inverse());
    }
  }

  private final List<Link> links = new ArrayList<>();
  private final Map<String, List<Link>> linksByParent = new HashMap<>();

  /** Joins the links in order. One between frames that are already connected is left out. */
  public Rig(List<Link> candidates) {
    for (Link link : candidates) {
      boolean addsFrame =
          !linksByParent.containsKey(link.parent) || !linksByParent.containsKey(link.child);
      if (addsFrame ? !link.parent.equals(link.child) : find(link.parent, link.child).isEmpty()) {
        links.add(link);
        linksByParent.computeIfAbsent(link.parent, _ -> new ArrayList<>()).add(link);
        linksByParent.computeIfAbsent(link.child, _ -> new ArrayList<>()).add(link.reversed());
      }
    }
  }

  /** A frame's name without the leading slash that older ROS programs give it. */
  public static String frameName(String frame) {
    return frame.startsWith("/") ? frame.substring(1) : frame;
  }

  public List<Link> links() {
    return List.copyOf(links);
  }

  public SortedSet<String> frames() {
    return new TreeSet<>(linksByParent.keySet());
  }

  /** This rig, completed by those links of {@code fallback} that connect something new. */
  public Rig orElse(Rig fallback) {
    List<Link> all = new ArrayList<>(links);
    all.addAll(fallback.links);
    return new Rig(all);
  }

  /** The transform that takes points from {@code source} to {@code target}, if they are linked. */
  public Optional<Pose> find(String target, String source) {
    Map<String, Pose> targetFromFrame = new HashMap<>(Map.of(frameName(target), Pose.IDENTITY));
    Deque<Link> open = new ArrayDeque<>(List.of(new Link(target, target, Pose.IDENTITY)));
    while (!open.isEmpty()) {
      Link reached = open.remove();
      for (Link link : linksByParent.getOrDefault(reached.child, List.of())) {
        Pose pose = reached.parentFromChild.times(link.parentFromChild);
        if (targetFromFrame.putIfAbsent(link.child, pose) == null) {
          open.add(new Link(target, link.child, pose));
        }
      }
    }
    return Optional.ofNullable(targetFromFrame.get(frameName(source)));
  }
}
