package headland.workflows;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.clock.RetimedRecording;
import headland.core.cloud.View;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.core.places.Place;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.time.TimeSpan;
import headland.core.time.TimeWindow;
import headland.mapping.odometry.Odometry;
import headland.mapping.odometry.TrackedScan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Tracks a recording, and cuts it into a place for each metre that the odometry travels. */
public record PlaceSource(SensorOptions options, TimeWindow window, int threads) {
  private static final double VIEW_METRES = 0.25;

  /** Scans this far apart on average are keyframes already, and each is a place. */
  private static final double SPARSE_METRES = 0.7;

  /** So many are all kept, since it is too early to tell whether they are keyframes. */
  private static final int OPENING_SCANS = 50;

  /** Returns one place at least. {@code progress} hears the share that has been read. */
  public List<Place> read(RetimedRecording recording, Warnings warnings, DoubleConsumer progress) {
    TimeSpan span = window.within(recording.span());
    ChosenSensors sensors = sensors(recording, span, warnings);
    Pose bodyFromLidar = sensors.bodyFrom(sensors.lidar());
    Views views = new Views();
    try (Odometry odometry = new Odometry(sensors.mounting(), threads, warnings);
        EntryReader reader = recording.read(Set.copyOf(sensors.topics()), span)) {
      for (Entry entry; (entry = reader.next()) != null; ) {
        views.add(odometry.accept(sensors.repaired(entry).message()), bodyFromLidar);
        progress.accept((double) (entry.recordTime() - span.start()) / (span.end() - span.start()));
      }
      views.add(odometry.finish(), bodyFromLidar);
      if (views.kept.isEmpty()) {
        throw new InputException(
            "%s has no scan on %s that can be tracked. Check any --from, --to and --lidar."
                .formatted(recording.name(), sensors.lidar().name()));
      }
      return views.places(new Pose(odometry.calibration().levelFromWorld(), Vec3.ZERO));
    }
  }

  private ChosenSensors sensors(RetimedRecording recording, TimeSpan span, Warnings warnings) {
    ChosenSensors declared =
        new SensorChooser(recording.source(), options, warnings).around(recording.reference());
    return declared.lacksImuMounting()
        ? declared.after(MotionProbe.of(recording, declared, span, threads).verdict(), recording)
        : declared;
  }

  /** The scans that may be needed. */
  private static final class Views {
    private final List<View> kept = new ArrayList<>();
    private final Odometer odometer = new Odometer();
    private int scans;

    void add(List<TrackedScan> tracked, Pose bodyFromLidar) {
      for (TrackedScan scan : tracked) {
        Pose pose = scan.worldFromBody().times(bodyFromLidar);
        if (scan.points().size() > 0) {
          scans++;
          if (odometer.passesMark(pose) || scans <= OPENING_SCANS || isSparse()) {
            kept.add(
                new View(scan.time(), pose, scan.points().transformed(bodyFromLidar.inverse())));
          }
        }
      }
    }

    List<Place> places(Pose levelFromWorld) {
      List<Place> places = new ArrayList<>();
      List<View> open = new ArrayList<>();
      Odometer again = new Odometer();
      double nextMetre = 0;
      for (View view : kept) {
        if (again.passesMark(view.worldFromLidar()) || isSparse()) {
          open.add(
              new View(view.time(), levelFromWorld.times(view.worldFromLidar()), view.points()));
        }
        if (again.metres >= nextMetre || isSparse()) {
          places.add(new Place(open));
          open.clear();
          nextMetre = Math.floor(again.metres) + 1;
        }
      }
      return places;
    }

    private boolean isSparse() {
      return odometer.metres >= SPARSE_METRES * scans;
    }
  }

  /** Measures from one view to the next, so that the trembling of a halt adds nothing. */
  private static final class Odometer {
    private @Nullable Vec3 last;
    private double metres;

    boolean passesMark(Pose pose) {
      double reached = last == null ? 0 : metres + last.distanceTo(pose.translation());
      if (last != null && (long) (reached / VIEW_METRES) == (long) (metres / VIEW_METRES)) {
        return false;
      }
      last = pose.translation();
      metres = reached;
      return true;
    }
  }
}
