package headland.workflows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Encodes and writes files on several threads, while the caller reads on. */
final class FileWriters implements AutoCloseable {
  /** More would only wait for the reader or the disk, each holding images. */
  private static final int MAX_THREADS = 16;

  /** The writing of one file. */
  interface Job {
    void run() throws IOException;
  }

  private final List<Relay<Job>> relays = new ArrayList<>();
  private int turn;

  FileWriters(int threads) {
    while (relays.size() < Math.clamp(threads, 1, MAX_THREADS)) {
      relays.add(new Relay<>("headland-writer", threads > 1, FileWriters::run));
    }
  }

  /** The next thread in turn. It runs its jobs in order. */
  Relay<Job> next() {
    turn = (turn + 1) % relays.size();
    return relays.get(turn);
  }

  /** Waits for every file, and throws any failure. */
  void flush() {
    relays.forEach(Relay::flush);
  }

  @Override
  public void close() {
    relays.forEach(Relay::close);
  }

  private static void run(Job job) {
    try {
      job.run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
