package headland.workflows;

import headland.core.InputException;
import headland.core.geometry.Trajectory;
import headland.core.recording.Topic;
import headland.formats.bag.BagRecorder;
import headland.formats.bag.BagRecorder.Compression;
import headland.formats.places.RowsFile;
import headland.formats.rig.RigFiles;
import headland.formats.ros.CloudLayout;
import headland.formats.trajectory.TrajectoryFiles;
import headland.simulation.polytunnel.PolytunnelRecording;
import headland.simulation.polytunnel.PolytunnelSettings;
import headland.simulation.robot.Site;
import headland.workflows.places.SimulatedRows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** Writes a simulated polytunnel run as a HortiMulti sequence folder. */
public record SimulateWorkflow(PolytunnelSettings settings, Compression compression, int threads) {
  private static final String BAG = "polytunnel.bag";
  private static final String TRUTH = "GT_trajectory.csv";
  private static final String CALIBRATION = "calibration.yaml";
  private static final String ROWS = "rows.csv";

  private static final Map<String, CloudLayout> LAYOUTS =
      Map.of(
          PolytunnelRecording.OUSTER_TOPIC, CloudLayout.OS0_64,
          PolytunnelRecording.VELODYNE_TOPIC, CloudLayout.VLP_16);

  /** The most that one message takes in a bag, before compression. */
  private static final long OUSTER_BYTES = 3_150_000;

  private static final long VELODYNE_BYTES = 640_000;
  private static final long SMALL_MESSAGE_BYTES = 800;

  /** The most that lz4 leaves of an Ouster cloud, which is largely padding. */
  private static final double OUSTER_LZ4_SHARE = 0.6;

  /**
   * What was written.
   *
   * @param document all that {@code run.json} holds
   */
  public record Result(String name, double seconds, long bytes, Map<String, Object> document) {}

  /**
   * Simulates the run and writes it.
   *
   * @param progress is told the share that is done
   * @throws InputException if the folder cannot be used, or its disk is too full
   */
  public Result run(Path folder, DoubleConsumer progress) {
    try (OutputFolder output =
            OutputFolder.open(folder, "simulate", List.of(BAG, TRUTH, ROWS, CALIBRATION));
        PolytunnelRecording recording = new PolytunnelRecording(settings, threads)) {
      requireRoom(folder, recording.topics());
      Trajectory truth = recording.truth();
      TrajectoryFiles.writeHortiMulti(output.file(TRUTH), truth);
      RowsFile.write(output.file(ROWS), SimulatedRows.of(recording, settings.crop()));
      RigFiles.write(output.file(CALIBRATION), recording.rig());
      new BagRecorder(compression, LAYOUTS)
          .write(new WatchedRecording(recording, progress), output.file(BAG));
      double metres = truth.distances()[truth.size() - 1];
      long bytes = Files.size(output.file(BAG));
      Map<String, Object> document = output.commit(details(recording, metres, bytes));
      return new Result(recording.name(), recording.span().seconds(), bytes, document);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write to " + folder, e);
    }
  }

  /** An upper bound on the size of the bag. */
  private long bagBytes(List<Topic> topics) {
    double ousterShare = compression == Compression.LZ4 ? OUSTER_LZ4_SHARE : 1;
    long bytes = 0;
    for (Topic topic : topics) {
      long each =
          switch (topic.name()) {
            case PolytunnelRecording.OUSTER_TOPIC -> Math.round(ousterShare * OUSTER_BYTES);
            case PolytunnelRecording.VELODYNE_TOPIC -> VELODYNE_BYTES;
            default -> SMALL_MESSAGE_BYTES;
          };
      bytes += each * topic.messages();
    }
    return bytes;
  }

  private void requireRoom(Path folder, List<Topic> topics) throws IOException {
    long needed = bagBytes(topics);
    long free = Files.getFileStore(folder).getUsableSpace();
    if (needed > free) {
      throw new InputException(
          String.format(
              Locale.ROOT,
              "The bag needs up to %.1f GB, and the disk of %s has %.1f GB free."
                  + " Simulate a shorter run, or choose a folder on another disk.",
              needed / 1e9,
              folder,
              free / 1e9));
    }
  }

  private Map<String, Object> details(PolytunnelRecording recording, double metres, long bytes) {
    Map<String, Object> messages = new LinkedHashMap<>();
    recording.topics().forEach(topic -> messages.put(topic.name(), topic.messages()));
    Map<String, Object> details = new LinkedHashMap<>();
    details.put("settings", settingsUsed());
    details.put("metres", metres);
    details.put("duration", recording.span().seconds());
    details.put("bytes", bytes);
    details.put("messages", messages);
    details.put("origin", origin(recording.site()));
    details.put("imu_clock_offset", recording.imuClockOffset());
    Map<String, Object> rig = new LinkedHashMap<>();
    recording
        .trueRig()
        .links()
        .forEach(link -> rig.put(link.child(), truePlace(recording, link.child())));
    details.put("true_base_from", rig);
    return details;
  }

  private Map<String, Object> settingsUsed() {
    Map<String, Object> used = new LinkedHashMap<>();
    used.put("crop", lowerCase(settings.crop()));
    used.put("season", lowerCase(settings.season()));
    used.put("lidar", lowerCase(settings.lidars()));
    used.put("length", settings.length());
    used.put("laps", settings.laps());
    used.put("moving_start", settings.movingStart());
    used.put("seed", settings.seed());
    used.put("compression", lowerCase(compression));
    return used;
  }

  private static Map<String, Object> origin(Site site) {
    Map<String, Object> origin = new LinkedHashMap<>();
    origin.put("latitude", site.latitudeDegrees());
    origin.put("longitude", site.longitudeDegrees());
    origin.put("height", site.height());
    return origin;
  }

  private static List<Double> truePlace(PolytunnelRecording recording, String frame) {
    return Arrays.stream(recording.trueBaseFrom(frame).rows()).boxed().toList();
  }

  private static String lowerCase(Enum<?> choice) {
    return choice.name().toLowerCase(Locale.ROOT);
  }
}
