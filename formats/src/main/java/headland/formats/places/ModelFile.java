package headland.formats.places;

import static java.nio.charset.StandardCharsets.US_ASCII;

import headland.core.InputException;
import headland.core.places.DescriptorNetwork.Model;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A trained network. It holds numbers and no code, big-endian: a signature, the version, the
 * network's name padded with spaces, its radius, its weights, and a CRC-32 of all these.
 */
public final class ModelFile {
  private static final byte[] SIGNATURE = "HEADLAND PLACES\n".getBytes(US_ASCII);

  /** Rises when the layout changes, or what a network does with its weights. */
  private static final int VERSION = 1;

  private static final int NAME_BYTES = 32;
  private static final int OVERHEAD_BYTES = SIGNATURE.length + NAME_BYTES + 3 * Integer.BYTES;

  /** Forty times what PointNetPGAP takes. */
  private static final int MAX_BYTES = 16 << 20;

  private ModelFile() {}

  /** Whether a file claims to be a model, of any version. */
  public static boolean isOne(Path file) {
    return Arrays.equals(start(file, SIGNATURE.length), SIGNATURE);
  }

  public static Model read(Path file) {
    if (!isOne(file)) {
      throw new InputException(file + " is not a model. Give a file from `headland places train`.");
    }
    byte[] bytes = start(file, MAX_BYTES);
    ByteBuffer content = ByteBuffer.wrap(bytes).position(SIGNATURE.length);
    if (content.remaining() >= Integer.BYTES && content.getInt() != VERSION) {
      throw new InputException(file + " is from another version of Headland. Train it again.");
    }
    if (bytes.length < OVERHEAD_BYTES
        || content.getInt(bytes.length - Integer.BYTES) != checksum(bytes)) {
      throw new InputException(file + " is damaged or cut short. Copy it anew, or train it again.");
    }
    byte[] name = new byte[NAME_BYTES];
    float radius = content.get(name).getFloat();
    float[] weights = new float[(bytes.length - OVERHEAD_BYTES) / Float.BYTES];
    content.asFloatBuffer().get(weights);
    return new Model(new String(name, US_ASCII).strip(), radius, weights);
  }

  public static void write(Path file, Model model) throws IOException {
    ByteBuffer content = ByteBuffer.allocate(OVERHEAD_BYTES + Float.BYTES * model.weights().length);
    String name = model.network() + " ".repeat(NAME_BYTES - model.network().length());
    content
        .put(SIGNATURE)
        .putInt(VERSION)
        .put(name.getBytes(US_ASCII))
        .putFloat(model.radiusMetres());
    for (float weight : model.weights()) {
      content.putFloat(weight);
    }
    Files.write(file, content.putInt(checksum(content.array())).array());
  }

  private static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes, 0, bytes.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  private static byte[] start(Path file, int bytes) {
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(bytes);
    } catch (IOException e) {
      throw new InputException(file + " is not a file that can be read. Check the path.", e);
    }
  }
}
