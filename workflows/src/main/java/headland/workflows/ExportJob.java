package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.time.Nanos;
import headland.core.time.TimeSpan;
import headland.formats.kitti.KittiCamera;
import headland.workflows.ExportPass.Outcome;
import headland.workflows.ExportResult.Contents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The steps of one export, timed from the making of this object. */
final class ExportJob {
  /** Marks a warning about what {@code map} does or would do, and the export does not. */
  static final String IN_MAP = "In `headland map`: ";

  /** About how much of the time goes to mapping, when that comes first. */
  private static final double MAPPING_SHARE = 0.6;

  private final long started = System.nanoTime();
  private final List<Path> inputs;
  private final ExportSettings settings;
  private final DoubleConsumer progress;
  private final Warnings warnings;
  private List<String> mappingWarnings = List.of();

  ExportJob(
      List<Path> inputs, ExportSettings settings, DoubleConsumer progress, Warnings warnings) {
    this.inputs = inputs;
    this.settings = settings;
    this.progress = progress;
    this.warnings = warnings;
  }

  ExportResult run(RetimedRecording retimed, Path folder) throws IOException {
    ExportPlan plan = ExportPlan.of(retimed, settings, warnings);
    TimeSpan window = settings.window().within(retimed.span());
    try (OutputFolder output = OutputFolder.open(folder, "export", foreseenFiles(plan))) {
      Recording recording = checked(retimed, plan, window);
      Optional<KnownPoses> poses = poses(recording, retimed.reference(), plan, output);
      Outcome written = write(recording, window, plan, poses, output);
      requireContent(recording, plan, written, poses);
      List<KittiCamera> cameras = List.of();
      if (plan.origin().isPresent()) {
        Rig rig = poses.map(KnownPoses::rig).orElse(recording.rig());
        cameras =
            new SequenceFiles(output, plan, plan.origin().get(), rig, warnings)
                .write(written, new CameraModels(recording, warnings), poses);
      }
      Contents contents = contents(recording, plan, written, poses);
      return new ExportResult(
          contents, folder, output.commit(new ExportDocument(contents, settings, cameras).keys()));
    }
  }

  /**
   * The motion is looked at only if an IMU or wheels can witness it, and it bears on the export.
   */
  private Recording checked(RetimedRecording recording, ExportPlan plan, TimeSpan window) {
    if (TopicFaults.readable(
            recording.reference().stream().toList(), recording.source(), new Warnings())
        .isEmpty()) {
      return recording;
    }
    ChosenSensors sensors =
        new SensorChooser(recording.source(), settings.sensors(), new Warnings())
            .around(recording.reference());
    boolean matters =
        plan.topics().stream().anyMatch(one -> sensors.topics().contains(one.topic()));
    return matters && sensors.topics().size() > 1
        ? CheckedRecording.of(recording, sensors, window, settings.threads(), warnings)
        : recording;
  }

  /** Enough for a folder that holds some other sequence to be refused at once. */
  private List<String> foreseenFiles(ExportPlan plan) {
    List<String> names = new ArrayList<>();
    for (ExportedTopic exported : plan.topics()) {
      names.add(
          exported.hasFiles()
              ? exported.file(0, settings.scanFormat().extension())
              : exported.path());
    }
    plan.lead()
        .ifPresent(_ ->
            names.addAll(SequenceFiles.names(settings.deskew() || settings.poses().isPresent())));
    return names;
  }

  private Optional<KnownPoses> poses(
      Recording recording, Optional<Topic> lidar, ExportPlan plan, OutputFolder output) {
    if (settings.deskew() && plan.of(Sensor.LIDAR).isEmpty()) {
      throw new InputException(
          "--deskew needs a LiDAR among the topics exported from " + recording.name() + ".");
    } else if (!settings.deskew() && settings.poses().isEmpty()) {
      return Optional.empty();
    }
    Topic origin =
        plan.origin()
            .orElseThrow(() ->
                new InputException(
                    "Poses need a LiDAR or a camera among the topics exported from "
                        + recording.name()
                        + "."));
    KnownPoses poses =
        settings
            .poses()
            .map(source -> KnownPoses.read(source, recording.rig(), lidar.orElse(origin), warnings))
            .orElseGet(() -> map(recording, output.scratch().resolve("map")));
    poses.pathOf(origin); // Refuses a sensor that the rig does not place, before the long work.
    return Optional.of(poses);
  }

  private KnownPoses map(Recording recording, Path folder) {
    MapSettings mapping =
        new MapSettings(
            settings.sensors(),
            MapAids.NONE,
            settings.window(),
            Optional.empty(),
            OptionalDouble.empty(),
            settings.threads());
    MapWorkflow workflow =
        new MapWorkflow(mapping, share -> progress.accept(MAPPING_SHARE * share));
    mappingWarnings = workflow.run(inputs, folder).run().warnings();
    return KnownPoses.ofMap(folder, "mapping the recording", recording.rig(), warnings);
  }

  private Outcome write(
      Recording recording,
      TimeSpan window,
      ExportPlan plan,
      Optional<KnownPoses> poses,
      OutputFolder output)
      throws IOException {
    double done = settings.deskew() && settings.poses().isEmpty() ? MAPPING_SHARE : 0;
    try (FileWriters writers = new FileWriters(settings.threads());
        ExportPass pass =
            new ExportPass(
                plan,
                poses,
                new FrameFiles.Shared(output, writers, settings.scanFormat(), warnings))) {
      return pass.run(
          recording,
          window,
          settings.deskew(),
          share -> progress.accept(done + (1 - done) * share));
    }
  }

  private void requireContent(
      Recording recording, ExportPlan plan, Outcome written, Optional<KnownPoses> poses) {
    if (written.frameTimes().isEmpty() && written.leadSpan().isPresent() && poses.isPresent()) {
      throw new InputException(
          "No frame has a pose: those of %s run %s, and %s runs %s.\nGive poses of this recording, on the clock of its sensors."
              .formatted(
                  poses.get().source(),
                  words(poses.get().worldFromBody().span()),
                  plan.lead().orElseThrow().name(),
                  words(written.leadSpan().get())));
    } else if (written.counts().isEmpty()
        || (plan.lead().isPresent() && written.frameTimes().isEmpty())) {
      throw new InputException(
          "%s has no message of %s in the time chosen. Check --from and --to."
              .formatted(recording.name(), plan.lead().map(Topic::name).orElse("these topics")));
    }
    plan.topics().stream()
        .map(ExportedTopic::topic)
        .filter(topic -> !written.counts().containsKey(topic))
        .forEach(topic -> warnings.add(topic.name() + " has no messages in the time exported"));
  }

  private Contents contents(
      Recording recording, ExportPlan plan, Outcome written, Optional<KnownPoses> poses) {
    List<String> own = warnings.lines();
    Stream<String> ofMapping = mappingWarnings.stream().filter(line -> !own.contains(line));
    return new Contents(
        recording.name(),
        plan.lead(),
        written.frameTimes().size(),
        plan.topics().stream().map(written::part).toList(),
        recording.topics().stream()
            .filter(t -> settings.topics().isEmpty() && t.sensor() == Sensor.OTHER)
            .toList(),
        poses.map(known -> "of " + known.body() + ", from " + known.source()),
        Nanos.toSeconds(System.nanoTime() - started),
        Stream.concat(own.stream(), ofMapping.map(line -> IN_MAP + line)).distinct().toList());
  }

  private static String words(TimeSpan span) {
    return "from " + Nanos.format(span.start()) + " to " + Nanos.format(span.end()) + " s";
  }
}
