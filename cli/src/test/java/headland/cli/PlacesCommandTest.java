package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.jr.ob.JSON;

class PlacesCommandTest {
  @TempDir static Path run;
  @TempDir Path folder;

  @BeforeAll
  static void simulate() {
    assertThat(
            Invocation.of(
                    "simulate",
                    "polytunnel",
                    "--lidar=velodyne",
                    "--length=7.5",
                    "--moving-start",
                    "-o",
                    run)
                .status())
        .isZero();
  }

  @Test
  void scoresDescriptorsOfTheExportedKeyframes() throws IOException {
    Invocation.of("places", "export", run, "-o", folder.resolve("keyframes"));
    List<String> times = Files.readAllLines(folder.resolve("keyframes/times.txt"));
    assertThat(times).hasSize(8);
    assertThat(folder.resolve("keyframes/scans/000007.pcd")).isNotEmptyFile();
    Path numbered =
        Files.write(
            folder.resolve("a.txt"),
            IntStream.range(0, 8).mapToObj(i -> times.get(i) + " " + i).toList());
    Path constant =
        Files.write(folder.resolve("b.txt"), times.stream().map(time -> time + " -1").toList());

    Invocation result =
        places(
            "eval",
            "--database",
            run,
            "--descriptors",
            constant,
            "--database-descriptors",
            numbered,
            "-o",
            folder.resolve("out"),
            "--json");

    // Every query retrieves the first keyframe, which is on the headland like only some of them.
    assertThat(recallAtOne(result, "descriptors", 10, false)).isEqualTo(1);
    assertThat(recallAtOne(result, "descriptors", 5, false)).isBetween(5 / 8.0, 6 / 8.0);
    assertThat(recallAtOne(result, "descriptors", 10, true)).isBetween(3 / 8.0, 7 / 8.0);
    assertThat(recallAtOne(result, "scan-context", 5, true)).isEqualTo(1);
    assertThat(folder.resolve("out/recall.svg")).content().contains("scan-context", "descriptors");
    assertThat(folder.resolve("out/recall.csv"))
        .content()
        .contains("descriptors,1,1,10,false,1.0,8");
  }

  @Test
  void trainsAModelThatEvalUses() {
    Path model = folder.resolve("farm.model");
    assertThat(places("train", "--steps=1", "-o", model).out())
        .contains("pointnet-pgap", "8 keyframes");

    assertThat(places("eval", "--database", run, "--model", model, "--methods=pointnet-pgap").out())
        .contains("single scan")
        .containsPattern("pointnet-pgap +within 5 m +8 +1.000")
        .doesNotContain("scan-context");
  }

  @Test
  void saysWhatIsMissingAndOverwritesNoInput() {
    assertRefused(places("eval"), "revisits");
    assertRefused(places("eval", "--methods=pointnet-pgap"), "--model");
    assertRefused(
        places("eval", "--database", run, "--database-truth", "b.tum"), "--database-rows");
    assertRefused(places("eval", "--database", run.resolve("polytunnel.bag")), "--database-truth");
    assertRefused(places("train", "-o", run.resolve("rows.csv")), "would be overwritten");
  }

  @Test
  void everyScanOfRealKeyframesIsAPlace() throws IOException {
    Path data = TestData.path("lidar/nclt-2013-01-10-keyframes");
    List<Double> times =
        Files.readAllLines(data.resolve("times.txt")).stream().map(Double::valueOf).toList();
    double end = times.get(69) - times.getFirst() + 0.1;

    assertThat(
            Invocation.of("places", "export", data.resolve("scans"), "--to", end, "-o", folder)
                .out())
        .contains("70 keyframes");
  }

  private static void assertRefused(Invocation result, String message) {
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(message);
  }

  private static double recallAtOne(Invocation result, String method, int metres, boolean sameRow) {
    Map<String, Object> wanted =
        Map.of("method", method, "scans", 1, "k", 1, "metres", metres, "same_row", sameRow);
    return ((List<?>) JSON.std.mapFrom(result.out()).getOrDefault("recall", List.of()))
        .stream()
            .map(line -> (Map<?, ?>) line)
            .filter(line -> line.entrySet().containsAll(wanted.entrySet()))
            .mapToDouble(line -> Double.parseDouble(String.valueOf(line.get("value"))))
            .findFirst()
            .orElseThrow();
  }

  private static Invocation places(String action, Object... options) {
    Stream<Object> common =
        Stream.of(
            "places",
            action,
            run,
            "--truth",
            run.resolve("GT_trajectory.csv"),
            "--rows",
            run.resolve("rows.csv"));
    return Invocation.of(Stream.concat(common, Stream.of(options)).toArray());
  }
}
