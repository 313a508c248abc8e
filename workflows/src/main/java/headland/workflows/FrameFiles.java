package headland.workflows;

import headland.core.Warnings;
import headland.core.deskew.SensorPath;
import headland.core.message.Image;
import headland.core.message.Message;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import headland.formats.cloud.ScanFile;
import headland.formats.image.ImageFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The folder of one LiDAR or camera, which gets a file for every frame. */
final class FrameFiles implements FrameMatcher.Listener {
  /** A sensor at 10 Hz is never so far from a frame, unless it has dropped messages. */
  private static final long FAR_NANOS = Nanos.PER_SECOND / 10;

  /** What the folders of one export share. */
  record Shared(OutputFolder output, FileWriters writers, ScanFile scanFormat, Warnings warnings) {}

  private record Written(Image image, Path file, String extension, Relay<FileWriters.Job> writer) {}

  private final ExportedTopic exported;
  private final Optional<SensorPath> deskewBy;
  private final Shared shared;
  private final List<Long> times = new ArrayList<>();
  private @Nullable Written last;

  FrameFiles(ExportedTopic exported, Optional<SensorPath> deskewBy, Shared shared) {
    this.exported = exported;
    this.deskewBy = deskewBy;
    this.shared = shared;
  }

  @Override
  public void matched(int frame, long frameTime, Message nearest) {
    if (frame == 0) {
      createFolder();
    }
    times.add(nearest.time());
    if (Math.abs(nearest.time() - frameTime) > FAR_NANOS) {
      shared.warnings.add(
          "A frame has no message of %s within 0.1 s, and was given the nearest: frames.csv has the times"
              .formatted(exported.topic().name()));
    }
    switch (nearest) {
      case Scan scan -> write(frame, frameTime, scan);
      case Image image -> write(frame, image);
      default -> throw new IllegalArgumentException(exported.topic().name() + " has no files");
    }
  }

  ExportedTopic exported() {
    return exported;
  }

  /** When the message in each frame's file was measured. Empty if the topic had none. */
  List<Long> times() {
    return times;
  }

  Optional<ImageFile.Size> imageSize() {
    return Optional.ofNullable(last).flatMap(written -> new ImageFile(written.image).size());
  }

  private void write(int frame, long frameTime, Scan scan) {
    Path file = file(frame, shared.scanFormat.extension());
    shared
        .writers
        .next()
        .accept(() -> {
          try (OutputStream out = Files.newOutputStream(file)) {
            shared.scanFormat.write(
                deskewBy.map(path -> path.deskew(scan, frameTime)).orElse(scan), out);
          }
        });
  }

  private void write(int frame, Image image) {
    Written earlier = last;
    if (earlier != null && earlier.image.equals(image)) {
      Path copy = file(frame, earlier.extension);
      earlier.writer.accept(() -> Files.copy(earlier.file, copy));
      return;
    }
    ImageFile content = new ImageFile(image);
    String extension = content.extension();
    if (extension.equals(ImageFile.UNKNOWN)) {
      shared.warnings.add(
          "An image of %s is in no known format, and its bytes were written as a .%s file"
              .formatted(exported.topic().name(), extension));
    }
    Path file = file(frame, extension);
    last = new Written(image, file, extension, shared.writers.next());
    last.writer.accept(() -> {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
        content.write(out);
      }
    });
  }

  private Path file(int frame, String extension) {
    return shared.output.file(exported.file(frame, extension));
  }

  private void createFolder() {
    try {
      Files.createDirectory(shared.output.file(exported.name()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
