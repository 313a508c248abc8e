package headland.workflows;

import headland.mapping.evaluation.Evaluation;
import headland.mapping.odometry.Calibration;
import headland.report.map.SensorHealth;
import headland.report.map.Timing;
import headland.report.map.Track;
import java.util.List;
import java.util.Optional;

/**
 * What a mapping run used and found.
 *
 * @param recording its name
 * @param voxelMetres the spacing of the map's points
 * @param truth the errors against a simulation's true path
 */
public record MapRun(
    String recording,
    MapSettings settings,
    ChosenSensors sensors,
    List<SensorHealth> health,
    Calibration calibration,
    Track track,
    long points,
    double voxelMetres,
    Optional<Evaluation> truth,
    Timing seconds,
    List<String> warnings) {}
