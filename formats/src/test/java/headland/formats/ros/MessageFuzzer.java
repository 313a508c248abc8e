package headland.formats.ros;

import headland.core.Warnings;
import headland.formats.fuzz.FuzzTarget;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Every decoder, in every serialisation. An input is the number of a type, and a message. */
final class MessageFuzzer implements FuzzTarget {
  private List<Sample> types = List.of();

  @Override
  public List<byte[]> seeds(Path folder) {
    types = Sample.ofEveryType(folder).stream().map(sample -> sample.definedAs("")).toList();
    return IntStream.range(0, types.size()).mapToObj(this::seed).toList();
  }

  @Override
  public void read(Path file) throws IOException {
    byte[] input = Files.readAllBytes(file);
    if (input.length > 0) {
      Sample type = types.get(Math.floorMod(input[0], types.size()));
      type.with(Arrays.copyOfRange(input, 1, input.length)).decode(new Warnings());
    }
  }

  private byte[] seed(int type) {
    byte[] message = types.get(type).bytes();
    return ByteBuffer.allocate(1 + message.length).put((byte) type).put(message).array();
  }
}
