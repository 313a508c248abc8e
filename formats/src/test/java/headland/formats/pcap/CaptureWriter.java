package headland.formats.pcap;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Writes UDP datagrams as the captures of various programs and networks hold them. */
public record CaptureWriter(Style style, Medium medium, boolean version6, int fragmentBytes) {
  public static final CaptureWriter PLAIN =
      new CaptureWriter(Style.PCAP, Medium.ETHERNET, false, 1480);

  /** The form of the file. */
  public enum Style {
    PCAP,
    PCAP_BIG_ENDIAN_NANOSECONDS,
    PCAPNG_BIG_ENDIAN_NANOSECONDS
  }

  /** A link type, and its header with TYPE for the protocol's. */
  public enum Medium {
    ETHERNET(1, "ffffffffffff607688000001TYPE"),
    TAGGED(1, "ffffffffffff60768800000188a800018100002aTYPE"),
    COOKED(113, "0001000100066076880000010000TYPE"),
    COOKED_2(276, "TYPE000000000002000101066076880000010000"),
    LOOPBACK(0, "02000000"),
    RAW(101, "");

    private final int type;
    private final String header;

    Medium(int type, String header) {
      this.type = type;
      this.header = header;
    }
  }

  /** A datagram from the device numbered {@code host}, or once framed a frame. */
  public record Sent(long time, int host, int port, byte[] bytes) {}

  public Path write(List<Sent> datagrams, Path file) throws IOException {
    return Files.write(file, file(frames(datagrams)));
  }

  public List<Sent> frames(List<Sent> datagrams) {
    List<Sent> frames = new ArrayList<>();
    for (int id = 0; id < datagrams.size(); id++) {
      Sent sent = datagrams.get(id);
      ByteBuffer udp = ByteBuffer.allocate(8 + sent.bytes.length);
      udp.putChar((char) sent.port)
          .putChar((char) sent.port)
          .putInt(udp.limit() << 16)
          .put(sent.bytes);
      for (int at = 0; at < udp.limit(); at += fragmentBytes) {
        ByteBuffer body = udp.slice(at, Math.min(fragmentBytes, udp.limit() - at));
        boolean more = at + fragmentBytes < udp.limit();
        frames.add(new Sent(sent.time, sent.host, sent.port, frame(sent.host, id, at, more, body)));
      }
    }
    return frames;
  }

  public byte[] file(List<Sent> frames) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteBuffer head = buffer(24);
    if (style == Style.PCAPNG_BIG_ENDIAN_NANOSECONDS) {
      block(out, 0x0a0d0d0a, buffer(16).putInt(0x1a2b3c4d).putInt(1 << 16).putLong(-1));
      block(out, 1, buffer(8).putInt(147 << 16));
      // A name, and then the resolution.
      block(
          out,
          1,
          buffer(28)
              .putInt(medium.type << 16)
              .putInt(0)
              .put(HexFormat.of().parseHex("00020003656e30000009000109000000")));
      block(out, 5, buffer(12));
    } else {
      head.putInt(style == Style.PCAP ? 0xa1b2c3d4 : 0xa1b23c4d)
          .putChar((char) 2)
          .putChar((char) 4);
      out.writeBytes(whole(head.putLong(0).putInt(65_535).putInt(medium.type)));
    }
    for (Sent frame : frames) {
      int length = frame.bytes.length;
      if (style == Style.PCAPNG_BIG_ENDIAN_NANOSECONDS) {
        block(
            out,
            6,
            buffer(20 + (length + 3 & ~3))
                .putInt(1)
                .putLong(frame.time)
                .putInt(length)
                .putInt(length)
                .put(frame.bytes));
      } else {
        int fraction = (int) (frame.time % 1_000_000_000) / (style == Style.PCAP ? 1000 : 1);
        ByteBuffer record =
            buffer(16 + length).putInt((int) (frame.time / 1_000_000_000)).putInt(fraction);
        out.writeBytes(whole(record.putInt(length).putInt(length).put(frame.bytes)));
      }
    }
    return out.toByteArray();
  }

  private byte[] frame(int host, int id, int offset, boolean more, ByteBuffer body) {
    byte[] link =
        HexFormat.of().parseHex(medium.header.replace("TYPE", version6 ? "86dd" : "0800"));
    ByteBuffer frame =
        ByteBuffer.allocate(link.length + (version6 ? 48 : 20) + body.limit()).put(link);
    if (version6) {
      frame.putInt(6 << 28).putChar((char) (8 + body.limit())).put((byte) 44).put((byte) 64);
      frame.putLong(0xfe80L << 48).putLong(host).putLong(0xfe80L << 48).putLong(255);
      frame.putChar((char) (17 << 8)).putChar((char) (offset | (more ? 1 : 0))).putInt(id);
    } else {
      frame.putChar((char) 0x4500).putChar((char) (20 + body.limit())).putChar((char) id);
      frame
          .putChar((char) (offset / 8 | (more ? 0x2000 : 0)))
          .putInt(0x40110000)
          .putInt(0xc0a80100 | host)
          .putInt(-1);
    }
    return frame.put(body).array();
  }

  private void block(ByteArrayOutputStream out, int type, ByteBuffer body) {
    int length = 12 + body.limit();
    out.writeBytes(
        whole(buffer(length).putInt(type).putInt(length).put(body.clear()).putInt(length)));
  }

  private static byte[] whole(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.limit()];
    buffer.get(0, bytes);
    return bytes;
  }

  private ByteBuffer buffer(int bytes) {
    return ByteBuffer.allocate(bytes).order(style == Style.PCAP ? LITTLE_ENDIAN : BIG_ENDIAN);
  }
}
