package headland.formats.cloud;

import headland.core.cloud.Cloud;
import headland.core.message.Scan;
import headland.core.time.Nanos;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Times the raw sweeps of a spinning LiDAR whose driver gives its points no times.
 *
 * @param period of one turn
 * @param stampIsStart or else it is the sweep's end
 */
public record Spin(long period, boolean stampIsStart) {
  private static final double TURN = 2 * Math.PI;

  /** The beams of one firing look up to 23 degrees apart. */
  private static final double MAX_STEP_BACK = Math.toRadians(25);

  /** Drivers end a sweep with a whole packet, and so a little past a turn. */
  private static final double MAX_TURNS = 1.25;

  /**
   * The returns of {@code table} as a timed scan; empty if their order is not that of their firing.
   *
   * @param rows of the table, if it is a grid of beams by firings or the reverse
   */
  Optional<Scan> time(PointTable table, long rows, Cloud returns, long stamp) {
    float[] turns = rows > 1 ? turnsByCell(table, (int) rows) : turnsByAzimuth(returns);
    if (turns.length != returns.size() || turns.length == 0) {
      return Optional.empty();
    }
    float last = rows > 1 ? 1 : turns[turns.length - 1];
    float[] ages = new float[turns.length];
    for (int i = 0; i < ages.length; i++) {
      ages[i] = (float) (Math.max(0, last - turns[i]) * Nanos.toSeconds(period));
    }
    return Optional.of(
        new Scan(stampIsStart ? stamp + Math.round((double) last * period) : stamp, returns, ages));
  }

  /** There are always more firings than beams. */
  private static float[] turnsByCell(PointTable table, int rows) {
    IntStream.Builder builder = IntStream.builder();
    table.forEachReturn((index, _, _, _) -> builder.add(index));
    int[] cells = builder.build().toArray();
    int columns = table.count() / rows;
    float[] turns = new float[cells.length];
    for (int i = 0; i < cells.length; i++) {
      int firing = columns > rows ? cells[i] % columns : cells[i] / columns;
      turns[i] = (firing + 1f) / Math.max(rows, columns);
    }
    return turns;
  }

  /** None unless the azimuth runs on in one direction, for at most about a turn. */
  private static float[] turnsByAzimuth(Cloud points) {
    double[] turned = new double[points.size() + 1];
    double previous = 0;
    for (int i = 0; i < points.size(); i++) {
      double azimuth = Math.atan2(points.y()[i], points.x()[i]);
      double step = i == 0 ? 0 : azimuth - previous;
      turned[i + 1] = turned[i] + step - TURN * Math.rint(step / TURN);
      previous = azimuth;
    }
    double direction = Math.signum(turned[points.size()]);
    float[] turns = new float[points.size()];
    for (int i = 0; i < turns.length; i++) {
      turns[i] = (float) (direction * turned[i + 1] / TURN);
      if (direction * (turned[i] - turned[i + 1]) > MAX_STEP_BACK || turns[i] > MAX_TURNS) {
        return new float[0];
      }
    }
    return turns;
  }
}
