/**
 * Holds the declared mounting and clock of the IMU and the wheels against the motion that the LiDAR
 * saw, names what disagrees, and repairs it where the motion shows how.
 */
package headland.mapping.rigcheck;
