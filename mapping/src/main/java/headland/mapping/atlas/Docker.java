package headland.mapping.atlas;

import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.concurrent.Workers;
import headland.core.geometry.Pose;
import headland.core.graph.Information;
import headland.core.graph.pose.PoseStep;
import headland.core.kernel.WarmingKernels;
import headland.core.registration.Alignment;
import headland.core.registration.PosePrior;
import headland.core.registration.Registration;
import headland.core.registration.ScanSample;
import headland.core.registration.Slack;
import headland.core.registration.SurfelMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** Registers a few consecutive views, as one piece, onto a patch of an atlas. */
public final class Docker {
  /** The path of a piece: short enough to be rigid, and long enough to fill the gaps of rings. */
  public static final double PIECE_METRES = 4;

  /** In cells: from further off the atlas's path, too little is seen from the same side. */
  private static final double REACH_CELLS = 12;

  private static final int POINTS = 6000;
  private static final int CACHED_MAPS = 3;

  /** Another season's leaves leave about twice this. */
  private static final double MIN_FIT = 0.1;

  /** A piece that moves by more of its start's deviations has slid off. */
  private static final double MAX_MOVE = 4;

  /** What more points do not average out: the bend of a patch, and the sides seen of a post. */
  private static final Slack LEAST_ERROR = new Slack(0.04, 1e-3);

  /** From beside the atlas's path a row shows its other face, which adds this share of the way. */
  private static final double ASIDE_ERROR = 0.04;

  private final Atlas atlas;
  private final Workers workers = new Workers(1);
  private final Registration registration = new Registration(new WarmingKernels(), workers);
  private final SequencedMap<Span, SurfelMap> maps = new LinkedHashMap<>();

  public Docker(Atlas atlas) {
    this.atlas = atlas;
  }

  /** Splits views into pieces of about equal length. */
  public static List<List<View>> pieces(List<View> views) {
    double metres =
        IntStream.range(1, views.size())
            .mapToDouble(i ->
                views
                    .get(i)
                    .worldFromLidar()
                    .translation()
                    .distanceTo(views.get(i - 1).worldFromLidar().translation()))
            .sum();
    int count = Math.clamp(Math.round(metres / PIECE_METRES), 1, views.size());
    return IntStream.range(0, count)
        .mapToObj(i -> views.subList(i * views.size() / count, (i + 1) * views.size() / count))
        .toList();
  }

  /** How far a {@link Candidate}'s pose may be off. */
  public Slack recognitionError() {
    return new Slack(atlas.cellMetres() / 2, 0.01);
  }

  /** How far from the atlas's path a piece can be docked. */
  public double reachMetres() {
    return REACH_CELLS * atlas.cellMetres();
  }

  /**
   * Ties a piece's middle view to the nearest of some spans. Empty if none is near, or it does not
   * fit.
   *
   * @param error of {@code atlasFromViews}, at the piece
   */
  public Optional<Tie> dock(List<View> piece, Pose atlasFromViews, Slack error, List<Span> among) {
    View middle = piece.get(piece.size() / 2);
    Pose start = atlasFromViews.times(middle.worldFromLidar());
    List<Span> near = atlas.near(among, start.translation(), reachMetres());
    if (near.isEmpty()) {
      return Optional.empty();
    }
    Alignment alignment =
        registration.align(
            mapOf(near.getFirst()),
            sampleOf(piece, middle),
            PosePrior.rigid(start, error, 1),
            new DMatrixRMaj(6, 1),
            error,
            POINTS);
    Slack moved = Slack.of(alignment.unknowns().data);
    if (alignment.fit() < MIN_FIT
        || moved.metres() > MAX_MOVE * error.metres()
        || moved.radians() > MAX_MOVE * error.radians()) {
      return Optional.empty();
    }
    Pose found = PosePrior.moved(start, alignment.unknowns().data);
    int view = atlas.nearest(near.getFirst(), found.translation());
    return Optional.of(
        new Tie(
            middle.time(),
            found,
            view,
            information(alignment, found, error, view),
            alignment.fit()));
  }

  private static ScanSample sampleOf(List<View> piece, View middle) {
    Cloud points =
        Cloud.joined(
            piece.stream()
                .map(view ->
                    view.points()
                        .transformed(middle.worldFromLidar().stepTo(view.worldFromLidar())))
                .toList());
    return ScanSample.of(points, new int[] {0, points.size()});
  }

  private Information information(Alignment alignment, Pose pose, Slack error, int view) {
    DMatrixRMaj covariance = PosePrior.rigid(pose, error, 1).covariance();
    CommonOps_DDRM.invert(covariance);
    CommonOps_DDRM.addEquals(covariance, alignment.rigidInformation());
    CommonOps_DDRM.invert(covariance);
    Slack least =
        new Slack(
            Math.max(
                LEAST_ERROR.metres() * atlas.cellMetres(),
                ASIDE_ERROR * atlas.position(view).distanceTo(pose.translation())),
            LEAST_ERROR.radians());
    CommonOps_DDRM.addEquals(covariance, PosePrior.rigid(pose, least, 1).covariance());
    return PoseStep.information(covariance, pose.rotation());
  }

  private SurfelMap mapOf(Span span) {
    SurfelMap map = maps.containsKey(span) ? maps.remove(span) : build(span);
    maps.putLast(span, map);
    if (maps.size() > CACHED_MAPS) {
      maps.pollFirstEntry();
    }
    return map;
  }

  /**
   * A voxel settles on its first points. Taken in order, they would all show a post's near side.
   */
  private SurfelMap build(Span span) {
    List<Integer> views = new ArrayList<>(span.views().boxed().toList());
    Collections.shuffle(views, new Random(span.first()));
    double spacing =
        atlas.position(span.first()).distanceTo(atlas.position(span.end() - 1)) / views.size();
    SurfelMap map = new SurfelMap(workers);
    for (int i = 0; i < views.size(); i++) {
      View view = atlas.view(views.get(i));
      map.insert(
          ScanSample.of(view.points(), new int[] {0, view.points().size()}),
          view.worldFromLidar(),
          i * spacing);
    }
    return map;
  }
}
