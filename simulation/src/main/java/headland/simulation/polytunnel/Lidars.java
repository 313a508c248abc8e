package headland.simulation.polytunnel;

/** Which of the robot's two LiDARs are recorded. */
public enum Lidars {
  /** The Ouster OS0-64. */
  OUSTER,
  /** The Velodyne VLP-16. */
  VELODYNE,
  BOTH
}
