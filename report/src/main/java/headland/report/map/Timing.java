package headland.report.map;

/**
 * Wall times of a run, in seconds.
 *
 * @param odometry inside the estimator
 * @param output merging the map and writing the results, after the last scan
 */
public record Timing(double total, double odometry, double output) {}
