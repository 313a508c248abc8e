package headland.report.map;

import headland.report.template.Templates;
import java.util.List;
import java.util.Optional;

/**
 * Everything that the page tells about a run.
 *
 * @param name of the recording
 * @param calibration what the odometry learned about the sensors
 * @param correction what loops, GNSS and control points did
 * @param truth present when the run is simulated
 */
public record MapReport(
    String name,
    Track track,
    MapViews views,
    List<SensorHealth> sensors,
    List<Fact> calibration,
    List<Fact> correction,
    Timing timing,
    List<String> warnings,
    List<Fact> settings,
    Optional<TruthErrors> truth) {

  public String html() {
    return Templates.render("map/page.html", new MapPage(this));
  }
}
