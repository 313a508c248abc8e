/** What ROS 2 keeps outside MCAP: SQLite databases, and single messages saved as they were sent. */
package headland.formats.rosbag2;
