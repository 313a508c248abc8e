/** MCAP, the container of ROS 2 and of converted ROS 1 recordings: its records and its summary. */
package headland.formats.mcap;
