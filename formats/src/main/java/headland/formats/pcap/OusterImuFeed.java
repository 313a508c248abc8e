package headland.formats.pcap;

import headland.core.Warnings;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.formats.ouster.OusterPackets;
import headland.formats.pcap.Datagram.Flow;
import java.util.List;

/** The IMU packets of an Ouster. */
final class OusterImuFeed implements Feed {
  private final Flow flow;
  private long readings;

  OusterImuFeed(Flow flow) {
    this.flow = flow;
  }

  @Override
  public void count(Datagram datagram) {
    OusterPackets.readImu(datagram.payload(), _ -> readings++);
  }

  /** Ouster's recorder gives all sensors one address, and then only the metadata pairs them. */
  @Override
  public Topic topic(Feeds all) {
    String name = "ouster_imu" + all.suffix(flow, OusterImuFeed.class);
    List<OusterFeed> lidars = all.from(flow.sender(), OusterFeed.class);
    String frame =
        lidars.stream()
            .filter(lidar -> lidars.size() == 1 || lidar.sendsImuTo(flow.port()))
            .map(lidar -> lidar.frames(all).imu())
            .findFirst()
            .orElse(name);
    return new Topic(name, "Ouster IMU packets", Sensor.IMU, frame, readings);
  }

  @Override
  public String layout() {
    return "Ouster IMU packets";
  }

  @Override
  public Decoder decoder(Feeds all, Warnings warnings) {
    String damaged = "A packet of " + topic(all).name() + " is damaged, and was skipped";
    return (datagram, out) -> {
      if (!OusterPackets.readImu(datagram.payload(), out)) {
        warnings.add(damaged);
      }
    };
  }
}
