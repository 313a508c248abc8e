package headland.mapping.gnss;

import headland.core.Median;
import headland.core.geodesy.LocalFrame;
import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Trajectory;
import headland.core.geometry.Vec3;
import headland.core.message.GnssFix;
import headland.mapping.odometry.Course;
import java.util.List;
import java.util.Optional;

/** A recording's fixes beside its course, in a local frame and on the LiDAR's clock. */
public final class GnssTrack {
  /** The height of fixes without one, which must still hold the map somewhere. */
  private static final double NO_HEIGHT_METRES = 30;

  /** Fewer fixes cannot be tested. */
  private static final int MIN_FIXES = 5;

  private final Course course;
  private final LocalFrame frame;
  private final boolean hasHeights;
  private final Antenna antenna;
  private final List<Reading> readings;

  /**
   * What can be believed of the fixes.
   *
   * @param anchors with deviations as if their errors were independent; none if nothing can
   * @param cautious the same, so loose where their error may creep that they cannot bend the path
   * @param sharedSigma of the error that they may all have, which no number of them averages out
   */
  public record Screened(
      List<Anchor> anchors,
      List<Anchor> cautious,
      double sharedSigma,
      double rivalMetres,
      List<GnssStretch> stretches) {}

  private GnssTrack(
      Course course,
      LocalFrame frame,
      boolean hasHeights,
      Antenna antenna,
      List<Reading> readings) {
    this.course = course;
    this.frame = frame;
    this.hasHeights = hasHeights;
    this.antenna = antenna;
    this.readings = readings;
  }

  /**
   * Empty if there are hardly any positions from the time of the course.
   *
   * @param declared the antenna in the LiDAR's frame; if empty, it is measured
   * @param given the frame to work in, if there is one already
   */
  public static Optional<GnssTrack> of(
      List<GnssFix> fixes, Course course, Optional<Vec3> declared, Optional<LocalFrame> given) {
    List<GnssFix> usable = Reading.usable(fixes);
    if (usable.size() < MIN_FIXES) {
      return Optional.empty();
    }
    Trajectory path = course.worldFromLidar();
    LocalFrame frame = given.orElseGet(() -> Reading.frameAmong(usable));
    List<Reading> stamped = usable.stream().map(fix -> Reading.of(fix, frame)).toList();
    long rough =
        new AntennaFit(path, Hop.along(within(stamped, path, 0)))
            .roughLateness(declared.orElse(Vec3.ZERO));
    Antenna fine = new AntennaFit(path, Hop.along(within(stamped, path, rough))).refine(declared);
    Antenna antenna = new Antenna(fine.inLidar(), rough + fine.lateNanos());
    boolean hasHeights = Reading.haveHeights(usable);
    Vec3 up = course.up();
    List<Reading> readings =
        within(stamped, path, antenna.lateNanos()).stream()
            .map(one ->
                hasHeights ? one : one.at(path.at(one.time()).apply(antenna.inLidar()).dot(up)))
            .toList();
    return readings.size() < MIN_FIXES
        ? Optional.empty()
        : Optional.of(new GnssTrack(course, frame, hasHeights, antenna, readings));
  }

  public LocalFrame frame() {
    return frame;
  }

  public Antenna antenna() {
    return antenna;
  }

  public boolean hasHeights() {
    return hasHeights;
  }

  /**
   * Whether the course turns left where the fixes turn right, as that of an upturned LiDAR does.
   */
  public boolean isMirrored() {
    Trajectory path = course.worldFromLidar();
    Pose overturn = new Pose(Rotation.exp(Vec3.X.times(Math.PI)), Vec3.ZERO);
    List<Hop> hops = Hop.along(readings);
    return 2 * new AntennaFit(path.map(overturn::times), hops).misfit(antenna.inLidar(), 0)
        < new AntennaFit(path, hops).misfit(antenna.inLidar(), 0);
  }

  /** The level deviation that the receiver mostly claims; zero if it claims none. */
  public double claimMetres() {
    return Median.of(readings.stream().mapToDouble(reading -> reading.claim().x())).orElseThrow();
  }

  /**
   * Tests the fixes against the course, stretch by stretch, and against each other.
   *
   * @param isTrusted to blame the odometry, and not the fixes, where their shapes differ
   */
  public Screened screen(boolean isTrusted) {
    Trajectory path = course.worldFromLidar();
    List<Spell> spells = new SpellCutter(path, antenna.inLidar(), isTrusted).cut(readings);
    List<Spell> steady = spells.stream().filter(Spell::isSteady).toList();
    Consensus.Choice choice =
        steady.isEmpty()
            ? new Consensus.Choice(List.of(), 0)
            : new Consensus(
                    course, Heading.of(Hop.along(readings), path, antenna.inLidar()), steady)
                .choose();
    List<Anchor> anchors =
        choice.spells().stream()
            .flatMap(spell -> spell.independent().stream())
            .map(this::withoutHeight)
            .toList();
    double best = choice.spells().stream().mapToDouble(Spell::sigma).min().orElse(0);
    Wander wander = new Wander(course, spells);
    List<Anchor> cautious =
        choice.spells().stream()
            .flatMap(spell -> wander.allowedFor(spell).stream())
            .map(this::withoutHeight)
            .toList();
    return new Screened(
        anchors,
        isTrusted ? anchors : cautious,
        best / 2,
        choice.rivalMetres(),
        spells.stream().map(spell -> stretchOf(spell, choice)).toList());
  }

  /**
   * GA3T's method: one turn about the first fix, from the displacements since. Nothing is tested.
   */
  public Pose worldFromOdometryByOneTurn() {
    Trajectory path = course.worldFromLidar();
    Reading first = readings.getFirst();
    Heading heading = new Heading();
    for (Reading reading : readings) {
      Hop hop = new Hop(first, reading);
      heading.add(hop.byOdometry(path, antenna.inLidar(), 0), hop.byGnss());
    }
    Vec3 start = path.at(first.time()).apply(antenna.inLidar());
    return new Pose(heading.turn(), first.position().minus(heading.turn().apply(start)));
  }

  private Anchor withoutHeight(Anchor anchor) {
    return hasHeights
        ? anchor
        : anchor.withSigma(new Vec3(anchor.sigma().x(), anchor.sigma().y(), NO_HEIGHT_METRES));
  }

  private static GnssStretch stretchOf(Spell spell, Consensus.Choice choice) {
    boolean isUsed =
        choice.spells().stream().anyMatch(chosen -> chosen.span().equals(spell.span()));
    return new GnssStretch(spell.span(), spell.fixes(), isUsed, spell.sigma(), spell.anchors());
  }

  private static List<Reading> within(List<Reading> stamped, Trajectory path, long late) {
    return stamped.stream()
        .map(reading -> reading.later(-late))
        .filter(reading -> path.span().contains(reading.time()))
        .toList();
  }
}
