/** Corrects the odometry by loops, an earlier map, GNSS and surveyed points, in one graph. */
package headland.mapping.backend;
