package headland.formats.cloud;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Reads the lines of words with which PCD and PLY files begin. */
final class TextHeader {
  /** Longer than any header line, so that a binary file is refused early. */
  private static final int MAX_LINE_BYTES = 65_536;

  private TextHeader() {}

  /** The words of the next line that has any. Leaves {@code file} at the line after it. */
  static List<String> nextLine(ByteBuffer file) {
    List<String> words = new ArrayList<>();
    while (words.isEmpty()) {
      int start = file.position();
      int end = start;
      while (end < file.limit() && end - start < MAX_LINE_BYTES && file.get(end) != '\n') {
        end++;
      }
      if (start == file.limit() || end - start == MAX_LINE_BYTES) {
        throw new MalformedException("its header is missing or incomplete");
      }
      byte[] line = new byte[end - start];
      file.get(line).position(Math.min(end + 1, file.limit()));
      StringTokenizer tokens = new StringTokenizer(new String(line, UTF_8), " \t\r\uFEFF");
      while (tokens.hasMoreTokens()) {
        words.add(tokens.nextToken());
      }
    }
    return words;
  }

  /** Word {@code index} of a header line, which must be there. */
  static String word(List<String> line, int index) {
    if (index >= line.size()) {
      throw new MalformedException("the header line '" + String.join(" ", line) + "' is too short");
    }
    return line.get(index);
  }

  /** Word {@code index} of a header line, as a count. */
  static long count(List<String> line, int index) {
    try {
      return Integer.toUnsignedLong(Integer.parseUnsignedInt(word(line, index)));
    } catch (NumberFormatException e) {
      throw new MalformedException("the header line '" + String.join(" ", line) + "' has no count");
    }
  }
}
