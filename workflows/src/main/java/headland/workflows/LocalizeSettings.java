package headland.workflows;

import headland.core.time.TimeWindow;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a user may choose about a run of localisation.
 *
 * @param odometry another system's trajectory of the body, as the motion prior
 * @param threads which changes the speed and never the result
 */
public record LocalizeSettings(
    SensorOptions sensors, Optional<Path> odometry, TimeWindow window, int threads) {
  public static final LocalizeSettings DEFAULT =
      new LocalizeSettings(
          SensorOptions.AUTOMATIC,
          Optional.empty(),
          TimeWindow.ALL,
          Runtime.getRuntime().availableProcessors());
}
