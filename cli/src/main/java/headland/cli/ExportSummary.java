package headland.cli;

import static headland.report.map.Figures.count;
import static headland.report.map.Figures.duration;
import static headland.report.map.Figures.format;

import headland.core.recording.Topic;
import headland.workflows.ExportResult;
import headland.workflows.ExportResult.Contents;
import headland.workflows.ExportResult.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The closing words of {@code export}. */
final class ExportSummary {
  private ExportSummary() {}

  static String text(ExportResult result) {
    Contents contents = result.contents();
    List<String> lines = new ArrayList<>();
    lines.add("Exported " + contents.recording() + " in " + duration(contents.seconds()));
    contents
        .lead()
        .ifPresent(lead ->
            lines.add(format("Frames    %,d, at the times of %s", contents.frames(), lead.name())));
    contents.poses().ifPresent(poses -> lines.add("Poses     " + poses));
    if (!contents.undecoded().isEmpty()) {
      lines.add(
          contents.undecoded().stream()
              .map(Topic::name)
              .collect(Collectors.joining(", ", "Left out  ", " (types that are not decoded)")));
    }
    lines.add("Folder    " + result.folder().toAbsolutePath().normalize());
    int width =
        contents.parts().stream()
            .mapToInt(part -> part.exported().path().length())
            .max()
            .orElseThrow();
    for (Part part : contents.parts()) {
      String path = part.exported().path();
      lines.add(
          format(
              "  %s%s  %s: %s",
              path,
              " ".repeat(width - path.length()),
              part.exported().topic().name(),
              amount(part)));
    }
    return String.join("\n", lines);
  }

  private static String amount(Part part) {
    return (part.used() < part.messages() ? format("%,d of ", part.used()) : "")
        + count(part.messages(), "message", "messages")
        + (part.worstOffset() > 0
            ? ", at most " + duration(part.worstOffset()) + " from a frame"
            : "");
  }
}
