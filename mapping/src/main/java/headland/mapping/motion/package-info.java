/** The readings of the IMU and the wheels, held so that they can be asked for any interval. */
package headland.mapping.motion;
