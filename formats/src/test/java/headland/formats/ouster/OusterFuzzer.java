package headland.formats.ouster;

import static headland.formats.ouster.SmallOuster.USUAL;
import static headland.formats.pcap.CaptureWriter.PLAIN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.formats.Opened;
import headland.formats.fuzz.FuzzTarget;
import headland.formats.pcap.CaptureWriter.Sent;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An input is metadata, a form feed and a capture, so that both are fuzzed together. */
final class OusterFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) {
    List<Sent> packets = USUAL.packets(2).subList(2, 7);
    // Two readings in the profile ACCEL32_GYRO32_NMEA.
    packets.add(
        new Sent(0, 1, 7503, ByteBuffer.allocate(236).put(0, (byte) 2).put(142, (byte) 1).array()));
    String capture = new String(PLAIN.file(PLAIN.frames(packets)), ISO_8859_1);
    String windowed =
        USUAL
            .metadata()
            .replace(
                "\"data_format\": {",
                "\"data_format\": {\"column_window\": [40, 20], \"columns_per_packet\": 16, ");
    return List.of(
        (USUAL.metadata() + "\f" + capture).getBytes(ISO_8859_1),
        (windowed + "\f" + capture).getBytes(ISO_8859_1));
  }

  @Override
  public void read(Path file) throws IOException {
    String input = Files.readString(file, ISO_8859_1);
    int split = input.indexOf('\f') + 1;
    Path metadata =
        Files.writeString(
            file.resolveSibling("run.json"), input.substring(0, split).strip(), ISO_8859_1);
    Path capture =
        Files.writeString(file.resolveSibling("run.pcap"), input.substring(split), ISO_8859_1);
    try {
      Opened.of(capture);
    } finally {
      Files.delete(metadata);
      Files.delete(capture);
    }
  }
}
