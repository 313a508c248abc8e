package headland.formats.log;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The threads that inflate chunks before a pass reaches them. None starts until it is needed. */
final class Lookahead implements Executor, AutoCloseable {
  /** More would only wait for the disk, or for whoever takes the messages. */
  private static final int MAX_HELPERS = 7;

  private final int helpers;
  private @Nullable ExecutorService pool;

  /** {@code threads} counts the one that reads. */
  Lookahead(int threads) {
    this.helpers = Math.clamp(threads - 1, 0, MAX_HELPERS);
  }

  /** How far to look: a chunk for each helper to work on and one to follow, and the reader's. */
  int chunks() {
    return helpers == 0 ? 0 : 2 * (helpers + 1);
  }

  @Override
  public synchronized void execute(Runnable inflation) {
    if (pool == null) {
      pool =
          Executors.newFixedThreadPool(
              helpers, Thread.ofPlatform().name("headland-inflate-", 1).daemon().factory());
    }
    pool.execute(inflation);
  }

  @Override
  public synchronized void close() {
    if (pool != null) {
      pool.close();
    }
  }
}
