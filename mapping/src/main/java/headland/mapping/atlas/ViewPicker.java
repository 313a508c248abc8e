package headland.mapping.atlas;

import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.registration.PosePrior;
import headland.core.registration.Slack;
import headland.mapping.odometry.ScanQuality.Status;
import headland.mapping.odometry.TrackedScan;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Picks the tracked scans that are kept as views: enough to see every leg from many sides. */
public final class ViewPicker {
  private static final double STEP_METRES = 0.25;

  /** The range at which a turn counts as a step, for a LiDAR that does not see all round. */
  private static final double STEP_RANGE = 0.7;

  private final Pose bodyFromLidar;
  private @Nullable Pose last;

  public ViewPicker(Pose bodyFromLidar) {
    this.bodyFromLidar = bodyFromLidar;
  }

  /** The scan as a view in the odometry's world, unless it is doubtful or too near the last. */
  public Optional<View> pick(TrackedScan scan) {
    Pose pose = scan.worldFromBody().times(bodyFromLidar);
    boolean isNear =
        last != null && Slack.of(PosePrior.stepBetween(last, pose)).at(STEP_RANGE) < STEP_METRES;
    if (isNear || scan.points().size() == 0 || scan.quality().status() == Status.DOUBTFUL) {
      return Optional.empty();
    }
    last = pose;
    return Optional.of(
        new View(scan.time(), pose, scan.points().transformed(bodyFromLidar.inverse())));
  }
}
