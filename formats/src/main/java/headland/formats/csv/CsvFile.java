package headland.formats.csv;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A CSV file with a header, written a row at a time. */
public final class CsvFile implements Closeable {
  private final CsvWriter writer;

  /** Creates or replaces the file. */
  public CsvFile(Path path, List<String> columns) throws IOException {
    writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(path);
    add(columns);
  }

  public void add(List<String> cells) {
    writer.writeRecord(cells);
  }

  @Override
  public void close() throws IOException {
    writer.close();
  }
}
