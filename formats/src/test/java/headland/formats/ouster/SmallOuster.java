package headland.formats.ouster;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.formats.pcap.CaptureWriter.Sent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An invented Ouster of 8 beams and 64 columns, in a sphere whose radius is its serial in mm. */
public record SmallOuster(int serial, int port) {
  public static final SmallOuster USUAL = new SmallOuster(5000, 7502);

  private static final int BEAMS = 8;
  private static final int COLUMNS = 64;
  private static final long COLUMN_NANOS = 500_000;

  /** In the flat form of old tools. */
  public String metadata() {
    String zeros = Collections.nCopies(BEAMS, 0).toString();
    return """
    {"prod_sn": "%s", "lidar_mode": "64x31", "udp_port_lidar": %s, "udp_port_imu": %s,
     "beam_altitude_angles": [14, 10, 6, 2, -2, -6, -10, -14], "beam_azimuth_angles": %s,
     "lidar_origin_to_beam_origin_mm": 0,
     "imu_to_sensor_transform": [1, 0, 0, %s, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
     "data_format": {"udp_profile_lidar": "RNG19_RFL8_SIG16_NIR16"}}
    """
        .formatted(serial, port, port + 1, zeros, serial);
  }

  /** For each frame four LiDAR packets, and then one of the IMU. */
  public List<Sent> packets(int frames) {
    List<Sent> packets = new ArrayList<>();
    for (int first = 0; first < frames * COLUMNS; first += 16) {
      ByteBuffer packet = ByteBuffer.allocate(64 + 16 * (12 + 12 * BEAMS)).order(LITTLE_ENDIAN);
      packet
          .putChar(0, (char) 1)
          .putChar(2, (char) (first / COLUMNS))
          .putInt(7, serial)
          .position(32);
      for (int column = first; column < first + 16; column++) {
        packet.putLong(column * COLUMN_NANOS).putChar((char) (column % COLUMNS)).putChar((char) 1);
        for (int beam = 0; beam < BEAMS; beam++) {
          packet.putInt(serial).putLong(0);
        }
      }
      long time = (first + 16) * COLUMN_NANOS;
      packets.add(new Sent(time, 1, port, packet.array()));
      if ((first + 16) % COLUMNS == 0) {
        ByteBuffer imu = ByteBuffer.allocate(48).order(LITTLE_ENDIAN);
        packets.add(
            new Sent(
                time,
                1,
                port + 1,
                imu.putLong(time).putLong(time).putLong(time).putFloat(32, 1).array()));
      }
    }
    return packets;
  }
}
