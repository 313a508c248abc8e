package headland.formats.cloud;

import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_COMPRESSOR_LAYERED_CHUNKED;
import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_COMPRESSOR_POINTWISE;
import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_COMPRESSOR_POINTWISE_CHUNKED;
import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_DECOMPRESS_SELECTIVE_CLASSIFICATION;
import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_DECOMPRESS_SELECTIVE_GPS_TIME;
import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_DECOMPRESS_SELECTIVE_INTENSITY;
import static com.github.mreutegg.laszip4j.laszip.LASzip.LASZIP_DECOMPRESS_SELECTIVE_Z;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.github.mreutegg.laszip4j.laszip.ByteStreamInArray;
import com.github.mreutegg.laszip4j.laszip.LASitem;
import com.github.mreutegg.laszip4j.laszip.LASpoint;
import com.github.mreutegg.laszip4j.laszip.LASreadPoint;
import com.github.mreutegg.laszip4j.laszip.LASzip;
import com.github.mreutegg.laszip4j.laszip.LasItemsFactory;
import headland.formats.MalformedException;
import java.nio.ByteBuffer;

/**
 * Inflates the chunks of one LAZ file with laszip4j. The library is given each chunk as a file of
 * its own, with every length checked: so chunks inflate side by side, and none claims memory.
 */
final class LazCodec {
  private static final int FIRST_ITEM = 34;
  private static final int ITEM_BYTES = 6;

  /** Each extra byte has a model of its own, of 3 KB. */
  private static final int MAX_POINT_BYTES = 1024;

  /** What all extended point formats begin with, and the layers into which that is packed. */
  private static final int CORE_BYTES = 30;

  private static final int CORE_LAYERS = 9;

  private static final int WANTED_LAYERS =
      LASZIP_DECOMPRESS_SELECTIVE_Z
          | LASZIP_DECOMPRESS_SELECTIVE_INTENSITY
          | LASZIP_DECOMPRESS_SELECTIVE_CLASSIFICATION
          | LASZIP_DECOMPRESS_SELECTIVE_GPS_TIME;

  /** Where a file points to its table of chunks. Zeros there say that it has none. */
  private static final int NO_TABLE_BYTES = Long.BYTES;

  private final LasHeader header;
  private final LASitem[] items;
  private final boolean chunked;
  private final long chunkPoints;

  LazCodec(LasHeader header, ByteBuffer settings) {
    this.header = header;
    items =
        LasItemsFactory.getItems(
            (byte) header.format(),
            (char) header.pointBytes(),
            LASZIP_COMPRESSOR_POINTWISE_CHUNKED);
    if (header.pointBytes() > MAX_POINT_BYTES) {
      throw new MalformedException("its points have over " + MAX_POINT_BYTES + " bytes each");
    } else if (settings.limit() != FIRST_ITEM + ITEM_BYTES * items.length) {
      throw new MalformedException("its compression is not that of its point format");
    }
    for (int i = 0; i < items.length; i++) {
      // Waveforms have only one version, which lazrs calls the second.
      if (items[i].type != LASitem.Type.WAVEPACKET13) {
        items[i].version = settings.getChar(FIRST_ITEM + ITEM_BYTES * i + 4);
      }
    }
    chunked = settings.getChar(0) != LASZIP_COMPRESSOR_POINTWISE;
    chunkPoints = settings.getInt(12) == -1 ? 0 : Integer.toUnsignedLong(settings.getInt(12));
  }

  /** False for the first LASzip, which packed a whole file as one. */
  boolean isChunked() {
    return chunked;
  }

  /** Zero if the table gives each chunk's own count, as in COPC. */
  long chunkPoints() {
    return chunkPoints;
  }

  /** Copies what is wanted of a chunk, as {@link #inflate} takes it. */
  byte[] extract(ByteBuffer chunk) {
    ByteBuffer copy =
        ByteBuffer.allocate(NO_TABLE_BYTES + chunk.limit())
            .order(LITTLE_ENDIAN)
            .position(NO_TABLE_BYTES);
    if (!header.isExtended()) {
      return copy.put(chunk).array();
    }
    // The first point as it is, the count, the size of each layer, and then the layers.
    int sizesAt = header.pointBytes() + Integer.BYTES;
    int layersAt = sizesAt + Integer.BYTES * layers();
    long coreBytes = 0;
    for (int layer = 0; layer < CORE_LAYERS && layersAt <= chunk.limit(); layer++) {
      coreBytes += Integer.toUnsignedLong(chunk.getInt(sizesAt + Integer.BYTES * layer));
    }
    if (layersAt + coreBytes > chunk.limit()) {
      throw corrupt();
    }
    return copy.put(chunk.slice(0, CORE_BYTES))
        .put(chunk.slice(header.pointBytes(), Integer.BYTES * (1 + CORE_LAYERS)))
        .put(chunk.slice(layersAt, (int) coreBytes))
        .array();
  }

  /** May be called by several threads at once. */
  LasPoints inflate(byte[] extract, int count) {
    LASzip settings = new LASzip();
    settings.compressor =
        header.isExtended()
            ? LASZIP_COMPRESSOR_LAYERED_CHUNKED
            : LASZIP_COMPRESSOR_POINTWISE_CHUNKED;
    settings.items = header.isExtended() ? new LASitem[] {items[0]} : items;
    settings.num_items = (char) settings.items.length;
    settings.chunk_size = count;
    LASreadPoint reader = new LASreadPoint(WANTED_LAYERS);
    LASpoint point = new LASpoint();
    ByteStreamInArray packed = new ByteStreamInArray(extract, extract.length);
    if (!reader.setup(settings.num_items, settings.items, settings)
        || !reader.init(packed)
        || !point.init(null, settings.num_items, settings.items, null)) {
      throw new MalformedException("it is compressed by an unknown version of LASzip");
    }
    LasPoints points = LasPoints.allocate(count);
    for (int i = 0; i < count; i++) {
      if (!advance(reader, point)) {
        throw corrupt();
      }
      points.x()[i] = point.getX();
      points.y()[i] = point.getY();
      points.z()[i] = point.getZ();
      points.intensity()[i] = point.getIntensity();
      points.classes()[i] = (byte) (point.getClassification() & header.classMask());
      points.gpsSeconds()[i] = header.hasTimes() ? point.getGps_time() : 0;
    }
    // LAZ has no checksum, but damage nearly always makes a chunk end early or late.
    if (chunked && !header.isExtended() && packed.tell() != extract.length) {
      throw corrupt();
    }
    return points.scaled(header);
  }

  private static boolean advance(LASreadPoint reader, LASpoint point) {
    try {
      return reader.read(point.PointRecords);
    } catch (StackOverflowError _) {
      // The library recurses on one symbol of GPS time, which damage can repeat without end.
      return false;
    }
  }

  static MalformedException corrupt() {
    return new MalformedException("its compressed points are cut short or corrupt");
  }

  private int layers() {
    int layers = 0;
    for (LASitem item : items) {
      layers +=
          switch (item.type) {
            case POINT14 -> CORE_LAYERS;
            case RGBNIR14 -> 2;
            case BYTE14 -> item.size;
            default -> 1;
          };
    }
    return layers;
  }
}
