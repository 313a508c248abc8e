package headland.formats;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Lists a folder in the order in which a person counts: 2 before 10. */
public final class FolderListing {
  /** More digits than a time in nanoseconds has. */
  private static final int DIGITS = 24;

  private record Keyed(String key, Path path) implements Comparable<Keyed> {
    @Override
    public int compareTo(Keyed other) {
      int order = key.compareTo(other.key);
      return order != 0 ? order : path.compareTo(other.path);
    }
  }

  private FolderListing() {}

  /** What to call the files of one recording. */
  public static String nameOf(List<Path> files) {
    return files.getFirst() + (files.size() == 1 ? "" : " and " + (files.size() - 1) + " more");
  }

  /** The files and folders in {@code folder}, without the hidden ones. */
  public static List<Path> of(Path folder) {
    List<Keyed> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path path : stream) {
        String name = path.getFileName().toString();
        // macOS leaves a hidden twin, with the same extension, beside each file that it copies.
        if (!name.startsWith(".")) {
          entries.add(new Keyed(sortKey(name), path));
        }
      }
    } catch (IOException e) {
      throw Unreadable.file(folder, e);
    }
    return entries.stream().sorted().map(Keyed::path).toList();
  }

  /** The name with its numbers padded to one width: on the right for a fraction, as in 12.5.pcd. */
  public static String sortKey(String name) {
    StringBuilder key = new StringBuilder();
    for (int start = 0, end; start < name.length(); start = end) {
      end = start + 1;
      if (!Character.isDigit(name.charAt(start))) {
        key.append(name.charAt(start));
        continue;
      }
      while (end < name.length() && Character.isDigit(name.charAt(end))) {
        end++;
      }
      boolean fraction =
          start > 1 && name.charAt(start - 1) == '.' && Character.isDigit(name.charAt(start - 2));
      String padding = "0".repeat(Math.max(0, DIGITS - (end - start)));
      key.append(fraction ? "" : padding).append(name, start, end).append(fraction ? padding : "");
    }
    return key.toString();
  }
}
