package headland.workflows;

import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.places.Place;
import headland.core.time.TimeWindow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/** Tracks a recording, and cuts it into a place for each metre that the odometry travels. */
public record PlaceSource(SensorOptions options, TimeWindow window, int threads) {
  /** Returns one place at least. {@code progress} hears the share that has been read. */
  public List<Place> read(RetimedRecording recording, Warnings warnings, DoubleConsumer progress) {
    ChosenSensors declared =
        new SensorChooser(recording.source(), options, warnings).around(recording.reference());
    PassPlan plan = new PassPlan(window, threads, Optional.empty(), Optional.empty());
    try {
      Attempts.Result<PlaceCutter> kept =
          new Attempts<>(
                  recording,
                  plan,
                  sensors -> new PlaceCutter(sensors.bodyFrom(sensors.lidar())),
                  progress,
                  warnings)
              .run(declared);
      Pose levelFromWorld = new Pose(kept.tracking().calibration().levelFromWorld(), Vec3.ZERO);
      return kept.sink().places().stream().map(place -> place.in(levelFromWorld)).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
