package headland.core.message;

import headland.core.geometry.Pose;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The AprilTags that a detector on the robot found in one image. There may be none. */
public record TagDetections(long time, List<Tag> tags) implements Message {
  /**
   * One tag, or one bundle of tags that are fixed to each other. Detectors report either a pose or
   * corners.
   *
   * @param family empty if not stated
   * @param ids one, or those of a bundle's members
   * @param sizes in metres, one for each id; empty if not stated
   * @param corners x and y of each of the four, in pixels; empty if not stated
   */
  public record Tag(
      String family, int[] ids, double[] sizes, @Nullable Pose cameraFromTag, double[] corners) {}

  public TagDetections {
    tags = List.copyOf(tags);
  }

  @Override
  public TagDetections at(long time) {
    return new TagDetections(time, tags);
  }
}
