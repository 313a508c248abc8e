package headland.formats;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.recording.Recording;
import headland.formats.bag.BagSet;
import headland.formats.cloud.ScanFolder;
import headland.formats.rig.CalibratedRecording;
import headland.formats.ros.RosRecording;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Opens a recording, whatever its kind. */
public final class Recordings {
  private static final String CALIBRATION = "calibration.yaml";

  /** Where data sets keep their scans, beside poses, times and images. */
  private static final List<String> SCAN_FOLDERS = List.of("velodyne", "scans");

  private static final String ADVICE =
      "Give ROS 1 bags, their folder, or a folder of KITTI .bin, PCD or PLY scans.";

  private Recordings() {}

  /**
   * Opens a bag, the bags of a split recording, a folder of them, or a folder of scans or its
   * parent. A calibration.yaml beside the input completes its rig.
   */
  public static Recording open(List<Path> inputs, Warnings warnings) {
    return open(inputs, null, warnings);
  }

  /** The same, with {@code rigFile}, if there is one, in place of any calibration.yaml. */
  public static Recording open(List<Path> inputs, @Nullable Path rigFile, Warnings warnings) {
    Recording recording = openData(inputs, warnings);
    try {
      if (rigFile != null) {
        return CalibratedRecording.named(recording, rigFile, warnings);
      }
      Path first = inputs.getFirst();
      Path beside =
          Files.isDirectory(first) ? first.resolve(CALIBRATION) : first.resolveSibling(CALIBRATION);
      return Files.exists(beside)
          ? CalibratedRecording.found(recording, beside, warnings)
          : recording;
    } catch (RuntimeException e) {
      recording.close();
      throw e;
    }
  }

  private static Recording openData(List<Path> inputs, Warnings warnings) {
    if (inputs.isEmpty()) {
      throw new InputException("No recording was named. " + ADVICE);
    }
    List<Path> bags = new ArrayList<>();
    for (Path input : inputs) {
      if (!Files.exists(input)) {
        throw Unreadable.file(input, new NoSuchFileException(input.toString()));
      }
      List<Path> found = Files.isDirectory(input) ? bagsIn(input) : List.of(checkedAsBag(input));
      if (found.isEmpty() && inputs.size() == 1) {
        return openScans(input, warnings);
      } else if (found.isEmpty()) {
        throw new InputException(input + " holds no bags. Only bags can be read several at once.");
      }
      bags.addAll(found);
    }
    List<Path> distinct = bags.stream().distinct().toList();
    return new RosRecording(BagSet.open(distinct, warnings), warnings);
  }

  private static Path checkedAsBag(Path file) {
    if (ScanFolder.isScan(file)) {
      throw new InputException(file + " is a single scan. Give the folder that holds the scans.");
    } else if (isRos2(file)) {
      throw new InputException(
          file
              + " is a ROS 2 or MCAP recording, which is not read. Make a ROS 1 bag of it with 'rosbags-convert'.");
    }
    return file;
  }

  /** Leaves out the backups that rosbag's own commands make. */
  private static List<Path> bagsIn(Path folder) {
    List<Path> bags = new ArrayList<>();
    for (Path file : FolderListing.of(folder)) {
      if (endsWith(file, ".bag.active")
          || (endsWith(file, ".bag") && !endsWith(file, ".orig.bag"))) {
        bags.add(file);
      }
    }
    return bags;
  }

  /** The usual subfolders go first: a map or a model may lie beside them. */
  private static Recording openScans(Path folder, Warnings warnings) {
    List<Path> places = new ArrayList<>();
    for (String name : SCAN_FOLDERS) {
      places.add(folder.resolve(name));
    }
    places.add(folder);
    for (Path place : places) {
      List<Path> scans = Files.isDirectory(place) ? ScanFolder.scansIn(place) : List.of();
      if (!scans.isEmpty()) {
        return new ScanFolder(place, scans, warnings);
      }
    }
    List<Path> contents = FolderListing.of(folder);
    contents.stream().filter(Recordings::isRos2).forEach(Recordings::checkedAsBag);
    String fault = contents.isEmpty() ? " is an empty folder. " : " holds no bags and no scans. ";
    throw new InputException(folder + fault + ADVICE);
  }

  private static boolean isRos2(Path file) {
    return endsWith(file, ".db3") || endsWith(file, ".mcap");
  }

  private static boolean endsWith(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
