package headland.formats.text;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.List;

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

  Cells split(String line) {
    return line.indexOf('"') < 0 ? new Cells(line, mark) : unquote(line);
  }

  private Cells unquote(String line) {
    if (this == SPACE) {
      return new Cells(line.replace('"', ' '), mark);
    }
    try {
      List<String> fields =
          CsvReader.builder()
              .fieldSeparator(mark)
              .trimWhitespacesAroundQuotes(true)
              .ofSingleCsvRecord(line)
              .getFields();
      return new Cells(String.join("\n", fields), '\n');
    } catch (CsvParseException _) {
      // The quotes do not fit this separator. They stay, and no such cell passes for a number.
      return new Cells(line, mark);
    }
  }
}
