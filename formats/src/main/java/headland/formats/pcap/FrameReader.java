package headland.formats.pcap;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import headland.core.time.Nanos;
import headland.formats.FileWindow;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the frames of one pcap or pcapng file, from any place that an earlier pass marked. */
final class FrameReader implements AutoCloseable {
  private static final int PCAP_MICROSECONDS = 0xa1b2c3d4;
  private static final int PCAP_NANOSECONDS = 0xa1b23c4d;
  private static final int PCAP_HEADER_BYTES = 24;
  private static final int PCAP_RECORD_BYTES = 16;

  private static final int SECTION_BLOCK = 0x0a0d0d0a;
  private static final int INTERFACE_BLOCK = 1;
  private static final int PACKET_BLOCK = 6;
  private static final int PACKET_BLOCK_HEADER_BYTES = 28;
  private static final int BYTE_ORDER_MAGIC = 0x1a2b3c4d;

  private static final Set<Integer> MAGICS =
      Set.of(PCAP_MICROSECONDS, PCAP_NANOSECONDS, SECTION_BLOCK);

  /** Four times the largest frame that tcpdump and Wireshark capture. */
  private static final int MAX_RECORD_BYTES = 1 << 20;

  private static final int MAX_LINKS = 1024;

  /** A byte of the file, with what the headers before it declared. */
  record Place(long offset, ByteOrder order, List<Link> links) {
    static final Place START = new Place(0, LITTLE_ENDIAN, List.of());
  }

  private final FileWindow file;
  private final boolean inBlocks;
  private long offset;
  private ByteOrder order;
  private List<Link> links;

  FrameReader(Path path, Place from) {
    file = FileWindow.open(path);
    inBlocks = magic(file) == SECTION_BLOCK;
    offset = from.offset;
    order = from.order;
    links = from.links;
  }

  static boolean isCapture(Path path) {
    try (FileWindow file = FileWindow.open(path)) {
      return MAGICS.contains(magic(file)) || MAGICS.contains(Integer.reverseBytes(magic(file)));
    }
  }

  /**
   * The next frame, or null after the last.
   *
   * @throws MalformedException where nothing further can be read
   */
  @Nullable Frame next() {
    Frame frame = null;
    while (frame == null && offset < file.size()) {
      if (inBlocks) {
        frame = readBlock();
      } else if (offset == 0) {
        readFileHeader();
      } else {
        frame = readRecord();
      }
    }
    return frame;
  }

  /** Where the next frame will be sought. */
  Place place() {
    return new Place(offset, order, links);
  }

  long size() {
    return file.size();
  }

  @Override
  public void close() {
    file.close();
  }

  private void readFileHeader() {
    order = MAGICS.contains(magic(file)) ? LITTLE_ENDIAN : BIG_ENDIAN;
    ByteBuffer header = take(PCAP_HEADER_BYTES);
    long ticks = header.getInt(0) == PCAP_NANOSECONDS ? Nanos.PER_SECOND : Link.MICROSECONDS;
    links = List.of(new Link(header.getInt(20) & 0xffff, ticks, 0));
    offset = PCAP_HEADER_BYTES;
  }

  private Frame readRecord() {
    int length = take(PCAP_RECORD_BYTES).getInt(8);
    require(length > 0);
    ByteBuffer record = take(PCAP_RECORD_BYTES + (long) length);
    offset += record.limit();
    Link link = links.getFirst();
    long time = unsigned(record, 0) * Nanos.PER_SECOND + link.toNanos(unsigned(record, 4));
    return new Frame(time, link.type(), record.slice(PCAP_RECORD_BYTES, length));
  }

  private @Nullable Frame readBlock() {
    ByteBuffer head = take(12);
    if (head.getInt(0) == SECTION_BLOCK) {
      order = head.order(BIG_ENDIAN).getInt(8) == BYTE_ORDER_MAGIC ? BIG_ENDIAN : LITTLE_ENDIAN;
      links = List.of();
    }
    int type = head.order(order).getInt(0);
    long length = unsigned(head, 4);
    require(length >= 12 && length % 4 == 0 && length <= file.size() - offset);
    if (type == INTERFACE_BLOCK) {
      require(links.size() < MAX_LINKS);
      links = Stream.concat(links.stream(), Stream.of(Link.describedBy(take(length)))).toList();
    }
    Frame frame = type == PACKET_BLOCK ? frameIn(take(length)) : null;
    offset += length;
    return frame;
  }

  private Frame frameIn(ByteBuffer block) {
    int room = block.limit() - PACKET_BLOCK_HEADER_BYTES;
    require(room >= 0 && unsigned(block, 8) < links.size() && unsigned(block, 20) <= room);
    Link link = links.get(block.getInt(8));
    long time = link.toNanos(unsigned(block, 12) << Integer.SIZE | unsigned(block, 16));
    return new Frame(time, link.type(), block.slice(PACKET_BLOCK_HEADER_BYTES, block.getInt(20)));
  }

  private ByteBuffer take(long length) {
    require(length <= MAX_RECORD_BYTES && length <= file.size() - offset);
    return file.upTo(offset, (int) length).order(order);
  }

  private static void require(boolean sound) {
    if (!sound) {
      throw new MalformedException("is cut short or damaged");
    }
  }

  private static int magic(FileWindow file) {
    return file.size() < Integer.BYTES ? 0 : file.upTo(0, Integer.BYTES).getInt(0);
  }

  private static long unsigned(ByteBuffer bytes, int at) {
    return Integer.toUnsignedLong(bytes.getInt(at));
  }
}
