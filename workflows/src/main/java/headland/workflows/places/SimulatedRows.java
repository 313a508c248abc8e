package headland.workflows.places;

import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Vec3;
import headland.core.places.RowLabels;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.PolytunnelRecording;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Labels a simulated run's rows. Each tunnel has three: its central aisle and the pickers' paths on
 * either side. They are numbered across the farm, and so alike in every season.
 */
public final class SimulatedRows {
  /** From the middle of one tunnel to the next, in metres. */
  private static final double TUNNEL_PITCH = 10;

  /** Beyond this distance from a tunnel's middle lies its first row of plants, in any crop. */
  private static final double AISLE_HALF_WIDTH = 1;

  private SimulatedRows() {}

  /** A label for each true pose. */
  public static RowLabels of(PolytunnelRecording recording, Crop crop) {
    Pose siteFromWorld = recording.site().worldFromSite().inverse();
    NavigableMap<Long, Integer> labels = new TreeMap<>();
    for (StampedPose truth : recording.truth().poses()) {
      labels.put(truth.time(), row(siteFromWorld.apply(truth.pose().translation()), crop));
    }
    return new RowLabels(labels);
  }

  private static int row(Vec3 inSite, Crop crop) {
    if (inSite.x() < 0 || inSite.x() > crop.tunnelLength()) {
      return RowLabels.OUTSIDE;
    }
    int tunnel = (int) Math.round(inSite.y() / TUNNEL_PITCH);
    double aside = inSite.y() - tunnel * TUNNEL_PITCH;
    return 3 * tunnel + (aside < -AISLE_HALF_WIDTH ? 0 : aside <= AISLE_HALF_WIDTH ? 1 : 2);
  }
}
