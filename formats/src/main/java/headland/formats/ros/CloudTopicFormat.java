package headland.formats.ros;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.util.stream.Collectors.joining;

import headland.core.Warnings;
import headland.core.recording.Topic.Sensor;
import headland.formats.cloud.PointField;
import headland.formats.cloud.PointTable;
import headland.formats.cloud.ScanDecoder;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * A type that holds one sweep as a table of points.
 *
 * @param body reads what follows the header
 */
record CloudTopicFormat(Function<RosInput, Grid> body) implements TopicFormat {
  /** A table whose points the driver arranged in {@code rows}, usually one for each beam. */
  record Grid(long rows, PointTable table, boolean hasWrongRowStep) {
    Grid(long rows, PointTable table) {
      this(rows, table, false);
    }
  }

  @Override
  public Sensor sensor() {
    return Sensor.LIDAR;
  }

  @Override
  public MessageDecoder decoder(TopicSource source) {
    ScanDecoder scans =
        new ScanDecoder(source.name(), new SpinSurvey(source, body), source.warnings());
    return (message, out) -> {
      RosInput in = message.input();
      long stamp = in.header().stamp();
      Grid grid = body.apply(in);
      out.accept(scans.decode(grid.table, stamp, grid.rows));
      if (grid.hasWrongRowStep) {
        source.warn("has a wrong row_step, so its points were read by point_step alone");
      }
    };
  }

  @Override
  public String layout(TopicSource source) {
    return String.join("", source.first(1, this::describe));
  }

  private Optional<String> describe(RosInput in) {
    long stamp = in.header().stamp();
    Grid grid = body.apply(in);
    PointTable table = grid.table;
    if (table.count() == 0) {
      return Optional.empty();
    }
    String times = new ScanDecoder("", new Warnings()).describeTimes(table, stamp);
    return Optional.of(
        "%s x %s points of %s bytes%s: %s; %s"
            .formatted(
                grid.rows,
                table.count() / grid.rows,
                table.fields().getFirst().stride(),
                table.data().order().equals(BIG_ENDIAN) ? ", big-endian" : "",
                table.fields().stream().map(CloudTopicFormat::describe).collect(joining(", ")),
                times));
  }

  private static String describe(PointField field) {
    return field.name() + " " + field.type().name().toLowerCase(Locale.ROOT) + "@" + field.offset();
  }
}
