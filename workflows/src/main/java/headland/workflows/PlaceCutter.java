package headland.workflows;

import headland.core.cloud.Cloud;
import headland.core.cloud.View;
import headland.core.deskew.SensorPath;
import headland.core.geometry.Pose;
import headland.core.geometry.StampedPose;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.Scan;
import headland.core.places.Place;
import headland.mapping.odometry.TrackedScan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers tracked scans into places a metre apart, each with a dense copy of its own scan. */
final class PlaceCutter implements ScanSink {
  private static final double VIEW_METRES = 0.25;

  /** Scans this far apart on average are keyframes already, and each is a place. */
  private static final double SPARSE_METRES = 0.7;

  /** So many are all kept, since it is too early to tell whether they are keyframes. */
  private static final int OPENING_SCANS = 50;

  /** Of a place's own scan: all of a VLP-16's, at 0.4 MB. */
  private static final int MAX_POINTS = 25_000;

  /** As for the odometry: nearer returns are the robot's own. */
  private static final double MIN_RANGE = 1;

  private static final double MAX_RANGE = 200;

  private final Pose bodyFromLidar;
  private final NavigableMap<Long, Scan> expected = new TreeMap<>();
  private final SplittableRandom random = new SplittableRandom(1);
  private final List<Kept> kept = new ArrayList<>();
  private final List<StampedPose> latest = new ArrayList<>();
  private @Nullable Vec3 lastMark;
  private double metres;
  private int scans;

  /**
   * A scan that may be needed.
   *
   * @param isView whether it is the first of a quarter of a metre
   * @param isPlace whether it is the first of a metre
   */
  private record Kept(View view, View dense, boolean isView, boolean isPlace) {}

  PlaceCutter(Pose bodyFromLidar) {
    this.bodyFromLidar = bodyFromLidar;
  }

  @Override
  public void expect(Scan scan) {
    expected.put(scan.time(), scan);
  }

  @Override
  public void add(TrackedScan scan) {
    Scan whole = expected.get(scan.time());
    expected.headMap(scan.time(), true).clear();
    latest.add(new StampedPose(scan.time(), scan.worldFromBody()));
    latest.subList(0, Math.max(0, latest.size() - 2)).clear();
    if (scan.points().size() == 0) {
      return;
    }
    View view =
        new View(
            scan.time(),
            scan.worldFromBody().times(bodyFromLidar),
            scan.points().transformed(bodyFromLidar.inverse()));
    // From one view to the next, so that the trembling of a halt adds nothing.
    double reached =
        lastMark == null ? 0 : metres + lastMark.distanceTo(view.worldFromLidar().translation());
    boolean isView =
        lastMark == null || (long) (reached / VIEW_METRES) > (long) (metres / VIEW_METRES);
    boolean isPlace = lastMark == null || (long) reached > (long) metres;
    if (isView) {
      lastMark = view.worldFromLidar().translation();
      metres = reached;
    }
    if (++scans <= OPENING_SCANS || isView || isSparse()) {
      boolean mayBePlace = isPlace || scans <= OPENING_SCANS || isSparse();
      kept.add(
          new Kept(
              view,
              whole != null && mayBePlace
                  ? new View(view.time(), view.worldFromLidar(), dense(whole))
                  : view,
              isView,
              isPlace));
    }
  }

  List<Place> places() {
    List<Place> places = new ArrayList<>();
    List<View> open = new ArrayList<>();
    for (Kept one : kept) {
      if (one.isView || isSparse()) {
        open.add(one.view);
      }
      if (one.isPlace || isSparse()) {
        places.add(new Place(open, one.dense));
        open.clear();
      }
    }
    return places;
  }

  private Cloud dense(Scan scan) {
    Cloud all =
        new SensorPath(new Trajectory(latest), bodyFromLidar).deskew(scan, scan.time()).points();
    int[] usable =
        IntStream.range(0, all.size())
            .filter(i -> all.point(i).norm() > MIN_RANGE && all.point(i).norm() < MAX_RANGE)
            .toArray();
    return all.select(
        Arrays.stream(usable).filter(_ -> random.nextInt(usable.length) < MAX_POINTS).toArray());
  }

  private boolean isSparse() {
    return metres >= SPARSE_METRES * scans;
  }
}
