package headland.mapping.localization;

import headland.core.Warnings;
import headland.core.message.Message;
import headland.mapping.atlas.Atlas;
import headland.mapping.odometry.Mounting;
import headland.mapping.odometry.Odometry;
import java.util.List;

/**
 * Finds a robot in an earlier map from any start and in any season, and then tracks it there. It is
 * fed like {@link Odometry}, one message at a time from one thread, and needs no GNSS.
 *
 * {@snippet :
 * try (Localizer localizer = new Localizer(atlas, mounting, 1, new Warnings())) {
 *   for (Message message : messages) {
 *     localizer.accept(message).forEach(fix -> fix.mapFromBody().ifPresent(robot::steerBy));
 *   }
 * }
 * }
 */
public final class Localizer implements AutoCloseable {
  private final Odometry odometry;
  private final Locator locator;

  /** The mounting is this robot's, and need not be that with which the map was made. */
  public Localizer(Atlas atlas, Mounting mounting, int threads, Warnings warnings) {
    odometry = new Odometry(mounting, threads, warnings);
    locator = new Locator(atlas, mounting.bodyFromLidar());
  }

  /** Takes a message, and returns a fix for each scan that it allowed to be tracked. */
  public List<Fix> accept(Message message) {
    return odometry.accept(message).stream().map(locator::locate).toList();
  }

  /** The fixes of the scans that still wait for IMU samples. */
  public List<Fix> finish() {
    return odometry.finish().stream().map(locator::locate).toList();
  }

  @Override
  public void close() {
    odometry.close();
  }
}
