package headland.formats.places;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.places.DescriptorNetwork.Model;
import headland.core.places.RowLabels;
import headland.core.time.Nanos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1.5,-1\n2.5,4\n9,0\n",
        "Rows by time\r\n\r\nRow;Time (s)\r\n-1;1,5\r\n4;2,5\r\n0;9\r\n",
        ",time,row\n0,9.0,0.0\n1,1.5,-1.0\n2,2.5,4.0\n",
        "t [ms] x row\n1500 7 -1\n2500 8 4\n9000 9 0\n"
      })
  void aRowLabelHoldsUntilTheNext(String text) throws IOException {
    RowLabels labels = RowsFile.read(file(text));

    assertThat(
            DoubleStream.of(0, 2.4, 2.499_999, 8, 20).mapToObj(s -> labels.at(Nanos.ofSeconds(s))))
        .containsExactly(-1, -1, 4, 4, 0);
  }

  @ParameterizedTest
  @CsvSource({
    "1 2/2 2.5/3 2, line 2: '2.5' is no row",
    "1 2 3/2 2 3, a time and a row",
    "1 2/1 3, the same time",
    "time row/1 none/2 2/3 2, a line above",
    "1 2/2 2/3, line 3"
  })
  void doubtfulRowLabelsAreRefused(String lines, String message) throws IOException {
    Path file = file(lines.replace('/', '\n'));

    assertThatThrownBy(() -> RowsFile.read(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void descriptorsLeaveOutTheTimeAndALineNumber() throws IOException {
    assertThat(
            DescriptorFile.read(file("id,time,a,b\n0,1.5,0.25,-3e2\n"))
                .byTime()
                .get(1_500_000_000L))
        .containsExactly(0.25f, -300f);
    assertThatThrownBy(() -> DescriptorFile.read(file("1 2 3\n2 nan 3\n")))
        .hasMessageContaining("line 2: column 2");
  }

  @Test
  void aModelIsReadOnlyIfItIsWholeAndOfThisVersion() throws IOException {
    Path file = folder.resolve("farm.model");
    Model model = new Model("net", 12.5f, new float[] {1, -2, 3});
    ModelFile.write(file, model);
    byte[] bytes = Files.readAllBytes(file);

    assertThat(ModelFile.read(file)).usingRecursiveComparison().isEqualTo(model);
    Files.write(file, Arrays.copyOf(bytes, bytes.length - Float.BYTES));
    assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContaining("cut short");
    bytes[19]++;
    Files.write(file, bytes);
    assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContaining("another version");
    assertThatThrownBy(() -> ModelFile.read(file("1 2"))).hasMessageContaining("not a model");
  }

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("table.csv"), text);
  }
}
