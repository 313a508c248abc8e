package headland.report.map;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.cloud.Cloud;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.recording.Topic;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class MapReportTest {
  /** The tunnel runs at an angle to the axes, and uphill. */
  private static final Pose WORLD_FROM_TUNNEL =
      new Pose(Rotation.fromRollPitchYaw(0, -0.05, 2), new Vec3(300, -200, 40));

  private final Random random = new Random(1);

  @Test
  void planCutsTheRoofAwayAndShowsRowsAcrossThePage() throws IOException {
    MapViews.Drawn drawn = tunnel(true).draw(List.of());
    assertThat(drawn.roofed()).isTrue();
    assertThat(drawn.headingDegrees()).isEqualTo(115);
    for (double x : new double[] {-8, 0, 8}) {
      assertThat(brightness(drawn.plan(), x, 0)).as("ground").isBetween(200, 250);
      assertThat(brightness(drawn.plan(), x, 1)).as("row").isLessThan(120);
      assertThat(brightness(drawn.plan(), x, 5)).as("nothing").isEqualTo(255);
    }
  }

  @Test
  void nothingIsCutAwayInTheOpen() {
    assertThat(tunnel(false).draw(List.of()).roofed()).isFalse();
  }

  @Test
  void crossSectionShowsThinSurfacesAtTheirHeights() throws IOException {
    Picture section = tunnel(true).draw(List.of()).across();
    assertThat(brightness(section, 0, -1)).as("ground").isLessThan(255);
    assertThat(brightness(section, 0, -0.94)).as("just above it").isEqualTo(255);
    assertThat(brightness(section, 0, 3)).as("roof").isLessThan(255);
    assertThat(brightness(section, 1, 0.3)).as("row").isLessThan(255);
    assertThat(brightness(section, -1, 0.3)).as("no row on this side").isEqualTo(255);
  }

  @Test
  void usersTextStaysText() {
    String hostile = "</title></style><script>alert(1)</script>\"' {{title}}";
    String html = html(hostile, path(1, _ -> Vec3.ZERO), List.of());
    assertThat(html).doesNotContain("<script", "NaN").contains("&lt;script&gt;alert(1)");
  }

  @Test
  void pageOfLongTroubledRunStaysSmallAndSaysSo() {
    int scans = 100_000;
    Trajectory laps = path(scans, i -> new Vec3(80 * Math.sin(i / 500.0), i / 900.0, 0));
    List<Stretch> stretches =
        IntStream.range(0, scans / 10)
            .mapToObj(i ->
                new Stretch(
                    i % 2 == 0 ? Stretch.Kind.WEAK : Stretch.Kind.DOUBTFUL,
                    10 * i,
                    10 * i + 2,
                    i,
                    i + 0.2,
                    0.2,
                    0.1,
                    Stretch.Direction.FORWARD))
            .toList();
    assertThat(html("long", laps, stretches))
        .hasSizeLessThan(700_000)
        .contains("Check this map", "5,000 stretches", "9,988 lesser stretches");
  }

  private MapViews tunnel(boolean roofed) {
    MapViews views = new MapViews(path(201, i -> new Vec3(i * 0.1 - 10, 0, 1)), 0.05, List.of());
    Cloud cloud = Cloud.allocate(900_000);
    for (int i = 0; i < cloud.size(); i++) {
      boolean row = i % 9 == 0;
      cloud.x()[i] = random.nextFloat(-12, 12);
      cloud.y()[i] = row ? random.nextFloat(0.8f, 1.2f) : random.nextFloat(-3, 3);
      cloud.z()[i] = row ? random.nextFloat(1, 1.6f) : roofed && i % 2 == 0 ? 4 : 0;
    }
    Pose turn = new Pose(WORLD_FROM_TUNNEL.rotation(), Vec3.ZERO);
    views.add(cloud.transformed(turn), WORLD_FROM_TUNNEL.translation());
    return views;
  }

  private static Trajectory path(int scans, IntFunction<Vec3> position) {
    return new Trajectory(
        IntStream.range(0, scans)
            .mapToObj(i ->
                new StampedPose(
                    i * 100_000_000L,
                    WORLD_FROM_TUNNEL.times(new Pose(Rotation.IDENTITY, position.apply(i)))))
            .toList());
  }

  private String html(String text, Trajectory path, List<Stretch> stretches) {
    double[] values = random.doubles(path.size()).toArray();
    Topic topic = new Topic(text, text, Topic.Sensor.LIDAR, text, 1);
    List<Fact> facts = List.of(new Fact(text, text));
    return new MapReport(
            text,
            new Track(path, 0, values, values, new Bounds(values, values), stretches),
            new MapViews(path, 0.05, List.of()),
            List.of(new SensorHealth(topic, 1, 10, 0, 0.1, 0)),
            facts,
            List.of(),
            new Timing(3, 0, 2, 1),
            List.of(text),
            facts,
            Optional.empty())
        .html();
  }

  /** The least red within a pixel of a point, as the JDK's own PNG reader sees it. */
  private static int brightness(Picture picture, double x, double y) throws IOException {
    BufferedImage image =
        ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(picture.png())));
    int column = (int) picture.canvas().column(x);
    int row = (int) picture.canvas().row(y);
    return IntStream.of(image.getRGB(column - 1, row - 1, 3, 3, null, 0, 3))
        .map(rgb -> (rgb >> 16) & 0xff)
        .min()
        .orElseThrow();
  }
}
