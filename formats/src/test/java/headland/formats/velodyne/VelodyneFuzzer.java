package headland.formats.velodyne;

import static headland.formats.pcap.CaptureWriter.PLAIN;

import headland.core.Warnings;
import headland.formats.fuzz.RecordingTarget;
import headland.formats.pcap.CaptureWriter.Sent;
import headland.formats.velodyne.VelodyneDecoder.Stamped;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a capture, and then the same packets as the bundle of a VelodyneScan. */
final class VelodyneFuzzer implements RecordingTarget {
  private static final int FIRST_PACKET = 24 + 16 + 42;
  private static final int PACKET_STRIDE = 16 + 42 + VelodynePacket.BYTES;

  @Override
  public List<byte[]> seeds(Path folder) {
    List<byte[]> seeds = new ArrayList<>();
    for (Puck puck :
        List.of(Puck.VLP_16, new Puck(0x22, true), new Puck(0x28, false), new Puck(0x28, true))) {
      List<Sent> all = puck.packets(3_599_950_000L, 76);
      List<Sent> packets = new ArrayList<>(List.of(all.get(0), all.get(74), all.get(75)));
      packets.add(
          Puck.position(
              all.getLast().time(), 0, "$GPRMC,230000,A,4140.0,N,00027.4,E,0,0,141123,,,A"));
      seeds.add(PLAIN.file(PLAIN.frames(packets)));
    }
    return seeds;
  }

  @Override
  public void read(Path file) {
    List<Stamped> bundle = new ArrayList<>();
    try {
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
      for (int at = FIRST_PACKET; at + VelodynePacket.BYTES <= bytes.limit(); at += PACKET_STRIDE) {
        bundle.add(
            new Stamped(
                new VelodynePacket(bytes.slice(at, VelodynePacket.BYTES)), bytes.getLong(at - 8)));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    new VelodyneDecoder("bundle", false, new Warnings()).accept(bundle, _ -> {});
    RecordingTarget.super.read(file);
  }
}
