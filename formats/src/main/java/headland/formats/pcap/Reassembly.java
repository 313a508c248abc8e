package headland.formats.pcap;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Joins IP fragments, which may come twice, out of order, and among those of other datagrams. */
final class Reassembly {
  /** The greatest offset that a fragment can have, and the greatest length. */
  private static final int ROOM = 2 << 16;

  /** Offsets count in these. */
  private static final int UNIT_BYTES = 8;

  /** A datagram is given up once so many later ones have begun: long before its id recurs. */
  private static final int PATIENCE = 32;

  private static final class Partial {
    final ByteBuffer bytes = ByteBuffer.allocate(ROOM);
    final BitSet units = new BitSet();
    @Nullable Address sender;
    int id;
    int length;
    long serial;
  }

  private final Deque<Partial> open = new ArrayDeque<>();
  private final Deque<Partial> spare = new ArrayDeque<>();
  private final Runnable onLoss;
  private long begun;

  Reassembly(Runnable onLoss) {
    this.onLoss = onLoss;
  }

  /** The datagram that {@code fragment} completes, if any. It lasts until the next call. */
  @Nullable ByteBuffer add(IpPacket fragment) {
    Partial partial = partialOf(fragment);
    int end = fragment.offset() + fragment.body().limit();
    partial.bytes.put(fragment.offset(), fragment.body(), 0, fragment.body().limit());
    partial.units.set(
        fragment.offset() / UNIT_BYTES,
        fragment.isLast() ? Math.ceilDiv(end, UNIT_BYTES) : end / UNIT_BYTES);
    partial.length = fragment.isLast() ? end : partial.length;
    if (partial.units.nextClearBit(0) * UNIT_BYTES < partial.length) {
      return null;
    }
    open.remove(partial);
    spare.push(partial);
    return partial.bytes.slice(0, partial.length);
  }

  private Partial partialOf(IpPacket fragment) {
    for (Partial partial : open) {
      if (partial.id == fragment.id() && fragment.sender().equals(partial.sender)) {
        return partial;
      }
    }
    if (!open.isEmpty() && begun - open.getLast().serial >= PATIENCE) {
      Partial lost = open.removeLast();
      // One without its start may be the repeat of a fragment, or have begun before the capture.
      if (lost.units.get(0)) {
        onLoss.run();
      }
      spare.push(lost);
    }
    Partial partial = spare.isEmpty() ? new Partial() : spare.pop();
    partial.units.clear();
    partial.sender = fragment.sender();
    partial.id = fragment.id();
    partial.length = Integer.MAX_VALUE;
    partial.serial = begun++;
    open.push(partial);
    return partial;
  }
}
