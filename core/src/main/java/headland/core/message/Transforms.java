package headland.core.message;

import headland.core.rig.Rig.Link;
import java.util.List;

/**
 * Where some frames stood, fixed or moving. Each has a stamp of its own.
 *
 * @param time the first one's
 */
public record Transforms(long time, List<Stamped> transforms) implements Message {
  /** One frame in its parent at one time. */
  public record Stamped(long time, Link link) {}

  public Transforms {
    transforms = List.copyOf(transforms);
  }

  @Override
  public Transforms at(long time) {
    long shift = time - this.time;
    return new Transforms(
        time, transforms.stream().map(one -> new Stamped(one.time + shift, one.link)).toList());
  }
}
