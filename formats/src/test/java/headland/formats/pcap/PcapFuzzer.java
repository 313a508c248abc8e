package headland.formats.pcap;

import headland.formats.fuzz.RecordingTarget;
import headland.formats.ouster.SmallOuster;
import headland.formats.pcap.CaptureWriter.Medium;
import headland.formats.pcap.CaptureWriter.Style;
import headland.formats.velodyne.Puck;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class PcapFuzzer implements RecordingTarget {
  @Override
  public List<byte[]> seeds(Path folder) {
    List<byte[]> seeds = new ArrayList<>();
    for (Style style : Style.values()) {
      for (Medium medium : Medium.values()) {
        boolean version6 = seeds.size() % 4 == 1;
        CaptureWriter writer = new CaptureWriter(style, medium, version6, 800);
        seeds.add(
            writer.file(
                writer.frames(
                    version6 ? SmallOuster.USUAL.packets(1) : Puck.VLP_16.packets(0, 2))));
      }
    }
    return seeds;
  }
}
