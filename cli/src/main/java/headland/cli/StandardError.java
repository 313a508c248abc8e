package headland.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;

/**
 * The launcher filters the JVM's standard error and hands over the real one as another descriptor.
 * Writing to that keeps messages in order with standard output.
 */
final class StandardError {
  private StandardError() {}

  static void reclaim() {
    Integer descriptor = Integer.getInteger("headland.stderr");
    if (descriptor == null) {
      return;
    }
    try {
      // Opening /dev/fd/3 instead would fail on a socket and lose the position in a file.
      Constructor<FileDescriptor> numbered = FileDescriptor.class.getDeclaredConstructor(int.class);
      numbered.setAccessible(true);
      FileOutputStream stream = new FileOutputStream(numbered.newInstance(descriptor));
      System.setErr(new PrintStream(stream, true, System.err.charset()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("This JDK numbers its file descriptors in another way", e);
    }
  }
}
