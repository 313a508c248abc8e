package headland.formats.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberTableTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t,x\n1.5,-2\n3,4.25",
        "\ufeffT;X\r\n1,5;-2\r\n;\r\n3;4,25\r\n",
        "Run 3,\n\n\"t\",\"x\"\n\"1,5\",\"-2\"\n\"3\",\"4,25\"\n",
        "# t x\n  1.5 \t -2 \n# paused\n3 4.25\n",
        "t [s]\tx (m)\t\n1.5E+00\t\u22122\t\n+3\t425e-2\t\n",
        "t, x\r1.5, -2\r3, 4.25\r"
      })
  void readsTheSameTableHoweverItWasSaved(String text) throws IOException {
    NumberTable table = read(text);

    assertThat(table.headings().getFirst()).extracting(Heading::name).containsExactly("t", "x");
    assertThat(table.rows())
        .extracting(row -> List.of(row.number(0), row.number(1)))
        .containsExactly(List.of(1.5, -2.0), List.of(3.0, 4.25));
  }

  @Test
  void readsNumbersToTheSameBitsAsTheJdk() throws IOException {
    Random random = new Random(1);
    List<String> cells =
        IntStream.range(0, 5000)
            .mapToObj(i -> {
              double value = random.nextGaussian() * Math.pow(10, random.nextInt(-25, 25));
              return String.format(Locale.ROOT, "%." + i % 19 + (i % 2 == 0 ? "e" : "f"), value);
            })
            .toList();

    assertThat(read(String.join("\n", cells)).rows().stream().map(row -> row.number(0)).toList())
        .isEqualTo(cells.stream().map(Double::valueOf).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "1403715524.907143168, 1403715524.912143104, 9",
    "1.403715529112143517e+09, 1.403715529212142944e+09, 9",
    "1403715524907143169, 1403715524912143105, 0",
    "12000000000, 12100000000, 0",
    "0, 0.1, 9"
  })
  void keepsEveryNanosecondOfATime(String first, String second, int zeros) throws IOException {
    assertThat(TimeColumn.read(read(first + "\n" + second).rows(), 0, ""))
        .containsExactly(
            new BigDecimal(first).movePointRight(zeros).longValueExact(),
            new BigDecimal(second).movePointRight(zeros).longValueExact());
  }

  @Test
  void takesMicrosecondsOnlyWhenToldSo() throws IOException {
    List<Row> rows = read("1357847238132542\n1357847238232542").rows();

    assertThatThrownBy(() -> TimeColumn.read(rows, 0, "")).hasMessageContaining("t [us]");
    assertThat(TimeColumn.read(rows, 0, "us")).startsWith(1357847238132542000L);
  }

  @Test
  void namesTheLineOfAThousandsSeparator() throws IOException {
    Row row = read("t,x\n1.5,2\n2.5,3\n3.5,\"1,234\"").rows().getLast();

    assertThatThrownBy(() -> row.number(1))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("line 4", "1,234");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "just words\nand \"more", "\0\1binary"})
  void refusesWhatIsNoTable(String text) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("table.csv");
  }

  @Test
  void refusesAHugeFileBeforeReadingIt() throws IOException {
    Path file = folder.resolve("run.bag");
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength(3L << 30);
    }

    assertThatThrownBy(() -> NumberTable.read(file)).hasMessageContaining("512 MB");
  }

  private NumberTable read(String text) throws IOException {
    return NumberTable.read(Files.writeString(folder.resolve("table.csv"), text));
  }
}
