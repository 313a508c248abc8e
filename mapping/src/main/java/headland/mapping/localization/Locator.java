package headland.mapping.localization;

import headland.core.geometry.Pose;
import headland.mapping.atlas.Atlas;
import headland.mapping.atlas.ViewPicker;
import headland.mapping.odometry.ScanQuality.Status;
import headland.mapping.odometry.TrackedScan;

/** Turns the odometry's scans into fixes in an atlas, for those who run the odometry themselves. */
public final class Locator {
  private final ViewPicker picker;
  private final Pilot pilot;

  public Locator(Atlas atlas, Pose bodyFromLidar) {
    picker = new ViewPicker(bodyFromLidar);
    pilot = new Pilot(atlas, _ -> {});
  }

  public Fix locate(TrackedScan scan) {
    if (scan.quality().status() == Status.DOUBTFUL) {
      pilot.lose();
    }
    picker.pick(scan).ifPresent(pilot::see);
    return pilot.fix(scan.time(), scan.worldFromBody());
  }
}
