/** Tests satellite fixes against the odometry, and keeps what can be believed of them. */
package headland.mapping.gnss;
