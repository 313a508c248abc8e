package headland.report.map;

/**
 * Wall times of a run, in seconds.
 *
 * @param odometry inside the estimator
 * @param correction finding loops, testing fixes and solving the graph
 * @param output merging the map and writing the results
 */
public record Timing(double total, double odometry, double correction, double output) {}
