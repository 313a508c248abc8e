package headland.formats.ros;

import java.util.Optional;

/** Reads the text by which a recording defines a type. */
final class Definition {
  private Definition() {}

  static Optional<String> firstFieldType(String text) {
    return text.contains("::msg::") || text.contains("module msg")
        ? Optional.empty()
        : text.lines()
            .map(line -> line.replaceFirst("#.*", "").strip())
            .filter(line -> !line.isEmpty() && !line.contains("="))
            .map(line -> line.split("\\s+", 2)[0])
            .findFirst();
  }
}
