/** Trajectories as text: TUM, KITTI, EuRoC, {@code rostopic echo -p} and CSV with a header. */
package headland.formats.trajectory;
