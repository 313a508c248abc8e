/** The calibration and pose files of KITTI's odometry layout. */
package headland.formats.kitti;
