package headland.report.map;

import headland.core.geometry.Trajectory;

/**
 * How far a simulated run's estimate lies from its truth after rigid alignment, in metres.
 *
 * @param paired the poses that were compared
 * @param errors the distance from the truth of each of them
 * @param ate their root mean square
 * @param rpe that of the errors of motion over stretches of {@code rpeOverMetres}; NaN if none
 */
public record TruthErrors(
    Trajectory paired, double[] errors, double ate, double rpe, double rpeOverMetres) {}
