package headland.workflows;

import headland.core.recording.Topic;
import headland.formats.geo.Crs;
import headland.mapping.backend.Correction;
import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Calibration;
import headland.mapping.rigcheck.Finding;
import headland.report.map.SensorHealth;
import headland.report.map.Timing;
import headland.report.map.Track;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a mapping run used and found.
 *
 * @param recording its name
 * @param rigCheck what the motion showed of the rig
 * @param timeShifts the nanoseconds that were added to each sensor's stamps before tracking
 * @param correction the loops, fixes and control points, and where on Earth the map lies
 * @param crs of the projected outputs
 * @param voxelMetres the spacing of the map's points
 * @param truth the errors against a simulation's true path
 */
public record MapRun(
    String recording,
    MapSettings settings,
    ChosenSensors sensors,
    List<Finding> rigCheck,
    Map<Topic, Long> timeShifts,
    List<SensorHealth> health,
    Calibration calibration,
    Track track,
    Correction correction,
    Optional<Crs> crs,
    long points,
    double voxelMetres,
    Optional<Evaluation> truth,
    Timing seconds,
    List<String> warnings) {}
