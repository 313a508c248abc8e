package headland.mapping.backend;

import headland.core.Warnings;
import headland.mapping.odometry.Course;
import java.util.List;

/** Puts a course right, and into the best world that there is for it. */
public record Backend(int threads, Warnings warnings) {
  /** Takes the loops that {@link LoopFinder} tried. */
  public Correction correct(Course course, List<Loop> tried, Aids aids) {
    Correction closed = close(course, tried);

    if (aids.earlier().isPresent()) {
      return new Extension(course, closed, aids.earlier().get()).apply(aids, threads, warnings);
    }
    Correction placed = new Georeferencer(course, closed, threads, warnings).byGnss(aids);
    return aids.control()
        .map(control -> new ControlFit(course, placed, control).apply(threads, warnings))
        .orElse(placed);
  }

  private Correction close(Course course, List<Loop> tried) {
    if (tried.stream().noneMatch(Loop::isAccepted)) {
      return Correction.local(course.worldFromLidar(), tried);
    }
    return Correction.local(
        new Adjustment(course, tried, Bearings.NONE, threads).worldFromLidar(), tried);
  }
}
