import headland.core.Median;
import headland.core.Warnings;
import headland.core.geodesy.Geodetic;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.RigidFit;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.geo.GnssFiles;
import headland.formats.trajectory.TrajectoryFiles;
import headland.mapping.backend.Correction;
import headland.mapping.backend.Loop;
import headland.workflows.MapAids;
import headland.workflows.MapResult;
import headland.workflows.MapSettings;
import headland.workflows.MapWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Loops and GNSS on NCLT's keyframes, against their RTK positions. Takes FOLDER, and any other
 * program's trajectories to score in the same way.
 */
final class CampusTrial {
  /** The scans at which the RTK is wrong by up to 26 m. */
  private static final int FAILURE_FROM = 820;

  private static final int FAILURE_TO = 932;

  /** Where stretches of about 100 m are withheld: half of them in each of two runs. */
  private static final int[][] WITHHELD = {{100, 450, 700}, {230, 560, 1000}};

  private static final int WITHHELD_SCANS = 95;

  private final Path folder;
  private final Path work = Path.of(System.getProperty("trial.folder") + "-campus");
  private final Trajectory reference;
  private final List<GnssFix> good;

  private CampusTrial(Path folder) {
    this.folder = folder;
    reference = TrajectoryFiles.read(folder.resolve("odometry.tum"), new Warnings());
    good =
        GnssFiles.read(folder.resolve("gnss.csv"), Optional.empty(), 0, new Warnings()).stream()
            .filter(fix -> !scans(FAILURE_FROM, FAILURE_TO).contains(fix.time()))
            .toList();
  }

  static void main(String[] arguments) throws IOException {
    CampusTrial trial = new CampusTrial(Path.of(arguments[0]));
    for (String other : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      IO.println(
          "%s: ATE %.2f m"
              .formatted(
                  other, trial.levelAte(TrajectoryFiles.read(Path.of(other), new Warnings()))));
    }
    Files.createDirectories(trial.work);
    Path prior = trial.work.resolve("drifting.tum");
    TrajectoryFiles.writeTum(prior, trial.withDrift());
    trial.map("LiDAR alone", MapAids.NONE);
    trial.map("With the prior", MapAids.NONE.withOdometry(prior));
    for (int[] starts : WITHHELD) {
      trial.withhold(starts, prior);
    }
  }

  private MapResult map(String name, MapAids aids) {
    MapResult result =
        new MapWorkflow(MapSettings.DEFAULT.withAids(aids).withThreads(1))
            .run(List.of(folder), work.resolve("map"));
    DoubleSummaryStatistics loops =
        result.run().correction().loops().stream()
            .filter(Loop::isAccepted)
            .mapToDouble(loop ->
                step(reference, loop.earlier(), loop.later())
                    .distanceTo(loop.earlierFromLater().translation()))
            .summaryStatistics();
    Trajectory odometry =
        TrajectoryFiles.read(result.folder().resolve("odometry.tum"), new Warnings());
    double jump =
        IntStream.range(1, odometry.size())
            .mapToDouble(i ->
                step(odometry, odometry.time(i - 1), odometry.time(i))
                    .distanceTo(step(result.trajectory(), odometry.time(i - 1), odometry.time(i))))
            .max()
            .orElseThrow();
    IO.println(
        "%s: ATE %.2f m; %d loops, at worst %.2f m off; a step changed by at most %.2f m"
            .formatted(
                name, levelAte(result.trajectory()), loops.getCount(), loops.getMax(), jump));
    return result;
  }

  private void withhold(int[] starts, Path prior) throws IOException {
    List<TimeSpan> gaps =
        Arrays.stream(starts).mapToObj(start -> scans(start, start + WITHHELD_SCANS)).toList();
    List<String> lines = new ArrayList<>(Files.readAllLines(folder.resolve("gnss.csv")));
    lines
        .subList(1, lines.size())
        .removeIf(line ->
            gaps.stream()
                .anyMatch(gap ->
                    gap.contains(
                        Nanos.ofSeconds(
                            Double.parseDouble(line.substring(0, line.indexOf(',')))))));
    MapResult result =
        map(
            "With GNSS too",
            MapAids.NONE
                .withOdometry(prior)
                .withGnss(Files.write(work.resolve("gnss.csv"), lines)));
    Correction correction = result.run().correction();
    LocalFrame frame = correction.origin().orElseThrow().frame();
    for (TimeSpan gap : gaps) {
      DoubleStream errors =
          good.stream()
              .filter(fix -> gap.contains(fix.time()))
              .mapToDouble(fix ->
                  level(
                      result.trajectory().at(fix.time()).translation().minus(placeOf(fix, frame))));
      IO.println(
          "  a withheld stretch is met within %.2f m".formatted(Median.of(errors).orElseThrow()));
    }
    IO.println(
        "  used stretches in the failure: "
            + correction.gnss().orElseThrow().stretches().stream()
                .filter(one -> one.isUsed() && one.span().overlaps(scans(FAILURE_FROM, FAILURE_TO)))
                .count());
  }

  /** The root mean square of the level error, after a rigid fit. */
  private double levelAte(Trajectory path) {
    LocalFrame frame = new LocalFrame(geodetic(good.getFirst()));
    List<Vec3> found = good.stream().map(fix -> path.at(fix.time()).translation()).toList();
    List<Vec3> fixed = good.stream().map(fix -> placeOf(fix, frame)).toList();
    Pose fit = RigidFit.of(found, fixed, 0);
    return Math.sqrt(
        IntStream.range(0, found.size())
            .mapToDouble(i -> Math.pow(level(fit.apply(found.get(i)).minus(fixed.get(i))), 2))
            .average()
            .orElseThrow());
  }

  /** Two per cent too long, and turning by 0.05 degrees a metre. */
  private Trajectory withDrift() {
    List<StampedPose> poses = new ArrayList<>(List.of(reference.poses().getFirst()));
    for (int i = 1; i < reference.size(); i++) {
      Pose step = reference.pose(i - 1).stepTo(reference.pose(i));
      Pose error =
          new PlanarPose(0, 0, Math.toRadians(-0.05) * step.translation().norm()).inSpace();
      poses.add(
          new StampedPose(
              reference.time(i),
              poses
                  .getLast()
                  .pose()
                  .times(new Pose(step.rotation(), step.translation().times(1.02)))
                  .times(error)));
    }
    return new Trajectory(poses);
  }

  private TimeSpan scans(int first, int last) {
    return new TimeSpan(
        reference.time(first) - Nanos.PER_SECOND / 100,
        reference.time(last) + Nanos.PER_SECOND / 100);
  }

  private static Vec3 step(Trajectory path, long from, long to) {
    return path.at(from).stepTo(path.at(to)).translation();
  }

  private static Vec3 placeOf(GnssFix fix, LocalFrame frame) {
    return frame.toLocal(geodetic(fix));
  }

  private static Geodetic geodetic(GnssFix fix) {
    return new Geodetic(fix.latitudeDegrees(), fix.longitudeDegrees(), fix.height());
  }

  private static double level(Vec3 error) {
    return Math.hypot(error.x(), error.y());
  }
}
