package headland.formats.kitti;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import java.util.Optional;

/**
 * What is known of the camera that took one folder's images.
 *
 * @param distortionModel empty for rectified images, as is {@code distortion}
 */
public record KittiCamera(
    Optional<Mat3> intrinsics,
    String distortionModel,
    double[] distortion,
    Optional<Pose> cameraFromLidar) {
  public static KittiCamera uncalibrated(Optional<Pose> cameraFromLidar) {
    return new KittiCamera(Optional.empty(), "", new double[0], cameraFromLidar);
  }
}
