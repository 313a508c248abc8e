package headland.formats.rosbag2;

import headland.core.time.TimeSpan;
import headland.formats.MalformedException;
import headland.formats.Unreadable;
import headland.formats.log.ByteSource;
import headland.formats.log.Chunk;
import headland.formats.log.ChunkLoader;
import headland.formats.log.LogFile;
import headland.formats.log.Place;
import headland.formats.ros.MessageLog.Encoding;
import headland.formats.ros.RosInput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** One ROS 2 PointCloud2, saved as it was sent, as a recording of one message. */
public final class BareCloud extends LogFile {
  private static final String TOPIC = "/points";
  private static final String TYPE = "sensor_msgs/msg/PointCloud2";

  private BareCloud(String name) {
    super(name);
  }

  /** CDR does not name its type, but only a cloud goes on from a header to a field called x. */
  public static boolean startsAsOne(ByteBuffer head) {
    try {
      RosInput in = RosInput.cdr(head);
      in.header();
      in.numbers(2, Integer.BYTES); // Height and width.
      for (int left = in.count(1); left > 0; left--) {
        if (in.string().equalsIgnoreCase("x")) {
          return true;
        }
        in.uint32(); // Its offset, type and count.
        in.int8();
        in.uint32();
      }
      return false;
    } catch (MalformedException e) {
      return false;
    }
  }

  /** Its stamp serves as its record time. */
  public static BareCloud open(Path path, String name) {
    try {
      ByteSource.limited(Files.size(path));
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(path));
      Place place = new Place(0, RosInput.cdr(bytes).header().stamp(), 0);
      BareCloud file = new BareCloud(name);
      file.connection(0).declare(TOPIC, TYPE, Encoding.CDR, "");
      file.addChunk(List.of(place), span -> new Single(file, span, place, bytes));
      return file;
    } catch (IOException e) {
      throw Unreadable.file(path, e);
    } catch (MalformedException e) {
      throw e.in(name, "Give the recording that it was taken from.");
    }
  }

  @Override
  public void close() {}

  private static final class Single extends Chunk {
    private final Place only;
    private final ByteBuffer bytes;

    Single(LogFile file, TimeSpan span, Place only, ByteBuffer bytes) {
      super(file, span);
      this.only = only;
      this.bytes = bytes;
    }

    @Override
    protected List<Place> places(Predicate<Place> wanted, ChunkLoader loader) {
      return wanted.test(only) ? List.of(only) : List.of();
    }

    @Override
    protected ByteBuffer message(Place place, ChunkLoader loader) {
      return bytes.duplicate();
    }
  }
}
