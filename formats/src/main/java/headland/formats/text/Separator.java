package headland.formats.text;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

/** What parts the cells of a line. */
public enum Separator {
  SEMICOLON(';'),
  TAB('\t'),
  COMMA(','),
  BAR('|'),
  /** Any run of spaces and tabs. */
  SPACE(' ');

  private final char mark;

  Separator(char mark) {
    this.mark = mark;
  }

  /** The cells of a line, without quotes, padding or the empty cells at its end. */
  List<String> split(String line) {
    List<String> cells = new ArrayList<>();
    for (Object cell : this == SPACE ? words(line) : fields(line)) {
      cells.add(cell.toString().replace('\u00a0', ' ').strip());
    }
    while (!cells.isEmpty() && cells.getLast().isEmpty()) {
      cells.removeLast();
    }
    return cells;
  }

  @SuppressWarnings("JdkObsolete") // Several times as fast as a regular expression in a cold JVM.
  private static List<Object> words(String line) {
    return Collections.list(new StringTokenizer(line, " \t\u00a0\""));
  }

  private List<String> fields(String line) {
    if (line.indexOf('"') < 0) {
      return List.of(line.split(this == BAR ? "\\|" : String.valueOf(mark), -1));
    }
    return CsvReader.builder()
        .fieldSeparator(mark)
        .trimWhitespacesAroundQuotes(true)
        .allowExtraCharsAfterClosingQuote(true)
        .ofCsvRecord(line)
        .stream()
        .findFirst()
        .map(CsvRecord::getFields)
        .orElse(List.of());
  }
}
