package headland.formats.ros;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.core.Warnings;
import headland.formats.fuzz.FuzzTarget;
import headland.formats.ros.MessageLog.Encoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Definitions, and messages read by them. An input is the text, a zero byte and a message. */
final class DefinitionFuzzer implements FuzzTarget {
  private static final String TYPE = "apriltag_ros/AprilTagDetectionArray";

  @Override
  public List<byte[]> seeds(Path folder) {
    List<byte[]> seeds = new ArrayList<>();
    for (Sample sample : Sample.ofEveryType(folder)) {
      if (sample.type().equals(TYPE)) {
        String message = "\0" + new String(sample.bytes(), ISO_8859_1);
        seeds.add((sample.definition() + message).getBytes(ISO_8859_1));
        seeds.add((DecodingTest.IDL + message).getBytes(ISO_8859_1));
      }
    }
    return seeds;
  }

  @Override
  public void read(Path file) throws IOException {
    String[] parts = Files.readString(file, ISO_8859_1).split("\0", 2);
    byte[] message = parts[parts.length - 1].getBytes(ISO_8859_1);
    // CDR starts with a zero, and a header's sequence number in the seeds does not.
    Encoding encoding = message.length > 0 && message[0] == 0 ? Encoding.CDR : Encoding.ROS1;
    new Sample(TYPE, encoding, parts[0], message).decode(new Warnings());
  }
}
