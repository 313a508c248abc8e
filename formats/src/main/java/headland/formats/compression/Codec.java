package headland.formats.compression;

import headland.formats.MalformedException;

/** The ways in which a chunk may be compressed. Each library is loaded only when first used. */
public enum Codec {
  NONE(1),
  /** Each further byte of a match's length adds at most 255 to it. */
  LZ4(255),
  /** Four bytes can stand for a block of 128 KiB. */
  ZSTD(1 << 15),
  /** Runs are shortened twice over, so there is no useful bound. */
  BZ2(Integer.MAX_VALUE);

  private final long maxRatio;

  Codec(long maxRatio) {
    this.maxRatio = maxRatio;
  }

  /** By the name that a bag or an MCAP file gives it. */
  public static Codec named(String name) {
    return switch (name) {
      case "", "none" -> NONE;
      case "lz4" -> LZ4;
      case "zstd" -> ZSTD;
      case "bz2" -> BZ2;
      default -> throw new MalformedException("a chunk's compression is none of lz4, zstd and bz2");
    };
  }

  /** Whether {@code length} packed bytes can stand for {@code size} plain ones. */
  public boolean canYield(int length, int size) {
    return size <= length * maxRatio;
  }

  /** Fills the first {@code size} bytes of {@code plain}, and may spoil the rest. */
  public void inflate(byte[] packed, int length, byte[] plain, int size) {
    switch (this) {
      case NONE -> System.arraycopy(packed, 0, plain, 0, size);
      case LZ4 -> Lz4Frame.inflate(packed, length, plain, size);
      case ZSTD -> Zstandard.inflate(packed, length, plain, size);
      case BZ2 -> Bzip2.inflate(packed, length, plain, size);
    }
  }
}
