package headland.mapping.atlas;

import static headland.mapping.atlas.Raster.SIDE;

import headland.core.geometry.Parabola;
import headland.core.geometry.PlanarPose;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Tries one patch on others at every shift and the likely turns. Used by one thread at a time. */
final class Correlator {
  /** Lesser peaks than this share of a surface's highest are no rivals to it. */
  private static final float PEAK_SHARE = 0.6f;

  /** In cells: further from a patch's centre, the query overlaps its neighbour more. */
  private static final int OVERLAP = 48;

  /** About what a print shows by chance, and the least that a peak is given. */
  private static final double CHANCE_LIKENESS = 0.05;

  private static final int HALF_TURN = 180;

  private final Patch query;
  private final Map<Integer, Print> turned = new HashMap<>();
  private final Raster surface = new Raster();

  /**
   * One way to lay the query on a patch.
   *
   * @param cells takes the query's cells to the patch's
   * @param likeness the correlation of their prints, up to 1.5
   */
  record Peak(Span span, PlanarPose cells, double likeness) {}

  Correlator(Patch query) {
    this.query = query;
  }

  /** Where the prints are most alike. */
  List<Peak> byPrint(Span span, Patch fixed) {
    List<Peak> peaks = new ArrayList<>();
    for (int degrees : turnsOnto(fixed)) {
      correlate(fixed, degrees);
      peaksOf(surface.real, degrees).forEach(cells -> peaks.add(peakAt(span, cells)));
    }
    return peaks;
  }

  /** Where most posts meet, which is in every bay: each pair votes for the shift between them. */
  List<Peak> byPosts(Span span, Patch fixed) {
    List<Peak> peaks = new ArrayList<>();
    for (int degrees : turnsOnto(fixed)) {
      float[][] votes = new float[SIDE][SIDE];
      Pose turn = new PlanarPose(0, 0, Math.toRadians(degrees)).inSpace();
      for (Post post : query.posts()) {
        Vec3 placed = turn.apply(post.position());
        fixed.posts().forEach(other -> vote(votes, other.x() - placed.x(), other.y() - placed.y()));
      }
      List<PostMatch> matches =
          peaksOf(votes, degrees).stream()
              .map(cells -> PostMatch.of(fixed.posts(), query.posts(), cells))
              .filter(match -> match.testimony() == Testimony.AGREES)
              .toList();
      if (!matches.isEmpty()) {
        correlate(fixed, degrees);
        matches.forEach(match -> peaks.add(peakAt(span, match.fixedFromMoved())));
      }
    }
    return peaks;
  }

  private int[] turnsOnto(Patch fixed) {
    return Arrays.stream(fixed.print().turnsOf(query.print()))
        .flatMap(turn -> IntStream.of(turn, turn + HALF_TURN))
        .toArray();
  }

  private void correlate(Patch fixed, int degrees) {
    Print moved =
        turned.computeIfAbsent(degrees, _ -> Print.of(query.plan(), Math.toRadians(degrees)));
    surface.clear();
    surface.addCorrelation(fixed.print().relief(), moved.relief());
    surface.addCorrelation(fixed.print().cover(), moved.cover());
    surface.fromSpectrum();
  }

  private Peak peakAt(Span span, PlanarPose cells) {
    float likeness = at(surface.real, (int) Math.round(cells.x()), (int) Math.round(cells.y()));
    return new Peak(span, cells, Math.max(CHANCE_LIKENESS, likeness));
  }

  /** For the four cells about the shift, so that a bay's votes meet in one wherever they fall. */
  private static void vote(float[][] votes, double x, double y) {
    if (Math.max(Math.abs(x), Math.abs(y)) < OVERLAP + 2) {
      for (int i = 0; i < 4; i++) {
        int column = (int) Math.floor(x) + i % 2;
        int row = (int) Math.floor(y) + i / 2;
        votes[row & (SIDE - 1)][column & (SIDE - 1)] +=
            (float) (1 - ((column - x) * (column - x) + (row - y) * (row - y)) / 4);
      }
    }
  }

  private static List<PlanarPose> peaksOf(float[][] surface, int degrees) {
    float highest = 0;
    for (float[] row : surface) {
      for (float value : row) {
        highest = Math.max(highest, value);
      }
    }
    List<PlanarPose> peaks = new ArrayList<>();
    for (int y = -OVERLAP; y <= OVERLAP; y++) {
      float[] row = surface[y & (SIDE - 1)];
      for (int x = -OVERLAP; x <= OVERLAP; x++) {
        float value = row[x & (SIDE - 1)];
        if (value > PEAK_SHARE * highest && isPeak(surface, x, y)) {
          double dx = Parabola.top(at(surface, x - 1, y), value, at(surface, x + 1, y));
          double dy = Parabola.top(at(surface, x, y - 1), value, at(surface, x, y + 1));
          peaks.add(new PlanarPose(x + dx, y + dy, Math.toRadians(degrees)));
        }
      }
    }
    return peaks;
  }

  private static boolean isPeak(float[][] surface, int x, int y) {
    for (int i = 0; i < 9; i++) {
      if (at(surface, x + i % 3 - 1, y + i / 3 - 1) > at(surface, x, y)) {
        return false;
      }
    }
    return true;
  }

  private static float at(float[][] surface, int x, int y) {
    return surface[y & (SIDE - 1)][x & (SIDE - 1)];
  }
}
