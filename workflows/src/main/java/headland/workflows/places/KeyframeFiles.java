package headland.workflows.places;

import headland.core.geometry.Vec3;
import headland.core.places.Place;
import headland.core.time.Nanos;
import headland.formats.cloud.CloudFormat;
import headland.formats.cloud.CloudWriter;
import headland.report.map.Figures;
import headland.workflows.OutputFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;

/** The keyframes' own scans, levelled as the recognisers take them, as a folder of scans. */
final class KeyframeFiles {
  private static final String TIMES = "times.txt";
  static final List<String> NAMES = List.of(TIMES, scan(0));

  private KeyframeFiles() {}

  static void write(List<Place> places, OutputFolder output) {
    try {
      Files.createDirectories(output.file(scan(0)).getParent());
      for (int i = 0; i < places.size(); i++) {
        try (CloudWriter writer = CloudWriter.open(output.file(scan(i)), CloudFormat.PCD)) {
          writer.write(places.get(i).scan().levelled(), Vec3.ZERO);
        }
      }
      Files.write(
          output.file(TIMES),
          places.stream().map(place -> Nanos.format(place.scan().time())).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String scan(int number) {
    return Figures.format("scans/%06d.pcd", number);
  }
}
