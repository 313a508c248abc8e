import headland.core.Warnings;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Pose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.time.TimeSpan;
import headland.formats.trajectory.TrajectoryFiles;
import headland.mapping.backend.Loop;
import headland.mapping.evaluation.Evaluation;
import headland.simulation.polytunnel.Crop;
import headland.simulation.polytunnel.Lidars;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.robot.Site;
import headland.workflows.MapResult;
import headland.workflows.MapSettings;
import headland.workflows.MapWorkflow;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Loops and GNSS on simulated June runs, through the workflow of {@code map}. Takes METRES SEED...
 */
final class FarmTrial {
  /** A loop is false if it puts its later end further off than this. */
  private static final double FALSE_METRES = 0.3;

  /** A stretch of path is revisited if its middle is this near one driven this long before. */
  private static final double STRETCH_METRES = 10;

  private static final double NEAR_METRES = 2.5;
  private static final double EARLIER_METRES = 50;

  private final PolytunnelRecording recording;
  private final MapResult result;
  private final List<Loop> loops;

  private FarmTrial(PolytunnelRecording recording, Path folder) {
    this.recording = recording;
    result = new MapWorkflow(MapSettings.DEFAULT.withThreads(1)).run(recording, folder);
    loops = result.run().correction().loops().stream().filter(Loop::isAccepted).toList();
  }

  static void main(String[] arguments) {
    IO.println(
        "| Run | Odometry ATE (m) | ATE (m) | Unaligned (m) | Loops | False | Revisits closed |");
    IO.println("|---|---|---|---|---|---|---|");
    PolytunnelSettings route =
        PolytunnelSettings.DEFAULT.withLength(Double.parseDouble(arguments[0]));
    for (String seed : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      for (Lidars lidar : List.of(Lidars.OUSTER, Lidars.VELODYNE)) {
        for (Crop crop : Crop.values()) {
          var recording =
              new PolytunnelRecording(
                  route.withSeed(Long.parseLong(seed)).withLidars(lidar).withCrop(crop));
          new FarmTrial(recording, Path.of(System.getProperty("trial.folder")))
              .print("%s, %s, seed %s".formatted(lidar, crop, seed));
        }
      }
    }
  }

  private void print(String name) {
    Trajectory odometry =
        TrajectoryFiles.read(result.folder().resolve("odometry.tum"), new Warnings());
    IO.println(
        "| %s | %.3f | %.3f | %.3f | %d | %d | %s |"
            .formatted(
                name,
                ate(odometry),
                ate(result.trajectory()),
                unalignedError(),
                loops.size(),
                loops.stream().filter(this::isFalse).count(),
                closed()));
  }

  private double ate(Trajectory path) {
    return Evaluation.of(recording.truth(), path).ate().translation().rmse();
  }

  private double unalignedError() {
    Site site = recording.site();
    Pose trueFromMap =
        new LocalFrame(new Geodetic(site.latitudeDegrees(), site.longitudeDegrees(), site.height()))
            .from(result.run().correction().origin().orElseThrow().frame());
    return Math.sqrt(
        result.trajectory().poses().stream()
            .mapToDouble(one ->
                Math.pow(
                    trueFromMap.apply(one.pose().translation()).distanceTo(truthAt(one.time())), 2))
            .average()
            .orElseThrow());
  }

  private boolean isFalse(Loop loop) {
    Pose mount = recording.trueBaseFrom(result.run().sensors().lidar().frame());
    Pose step =
        recording
            .worldFromBase(loop.earlier())
            .times(mount)
            .stepTo(recording.worldFromBase(loop.later()).times(mount));
    return step.translation().distanceTo(loop.earlierFromLater().translation()) > FALSE_METRES;
  }

  private String closed() {
    Trajectory path = result.trajectory();
    double[] metres = path.distances();
    List<Vec3> places = path.poses().stream().map(one -> truthAt(one.time())).toList();
    int revisited = 0;
    int closed = 0;
    for (int first = 0, end = 0; end < metres.length; end++) {
      if (metres[end] - metres[first] >= STRETCH_METRES) {
        int middle = (first + end) / 2;
        TimeSpan span = new TimeSpan(path.time(first), path.time(end));
        if (IntStream.range(0, middle)
            .anyMatch(i ->
                metres[middle] - metres[i] > EARLIER_METRES
                    && places.get(i).distanceTo(places.get(middle)) < NEAR_METRES)) {
          revisited++;
          closed += loops.stream().anyMatch(loop -> span.contains(loop.later())) ? 1 : 0;
        }
        first = end;
      }
    }
    return closed + " of " + revisited;
  }

  private Vec3 truthAt(long time) {
    return recording.worldFromBase(time).translation();
  }
}
