package headland.workflows;

import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.core.time.TimeWindow;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * Maps a minute of the simulator's default run: the end of one tunnel, the turn on the headland and
 * the start of the next. The result is scored against the true path.
 *
 * @param progress hears the share of the run that has been simulated
 */
public record DemoWorkflow(int threads, DoubleConsumer progress) {
  private static final String NAME = "Simulated strawberry tunnels";
  private static final int SECONDS_BEFORE_TURN = 35;
  private static final int SECONDS_AFTER_TURN = 30;

  public MapResult run(Path folder) {
    try (var recording = new PolytunnelRecording(PolytunnelSettings.DEFAULT, threads)) {
      Trajectory truth = recording.truth();
      long turn = Math.round(Nanos.toSeconds(farthestTime(truth) - recording.span().start()));
      TimeWindow window = new TimeWindow(turn - SECONDS_BEFORE_TURN, turn + SECONDS_AFTER_TURN);
      MapSettings settings = MapSettings.DEFAULT.withWindow(window).withThreads(threads);
      var subject = new MapJob.Subject("demo", NAME, Optional.of(truth));
      MapJob job = new MapJob(settings, progress);
      return job.run(Inputs.of(recording, settings.sensors(), job.warnings()), subject, folder);
    }
  }

  private static long farthestTime(Trajectory path) {
    Vec3 start = path.pose(0).translation();
    Comparator<StampedPose> byDistance =
        Comparator.comparingDouble(pose -> pose.pose().translation().distanceTo(start));
    return Collections.max(path.poses(), byDistance).time();
  }
}
