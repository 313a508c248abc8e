package headland.core.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs loops whose steps take tens of microseconds, too short for an executor to wake its threads.
 * The caller takes steps too, so a helper that is asleep or has no core delays nothing.
 */
@SuppressWarnings("ThreadPriorityCheck") // Waiting threads yield, in case others need the core.
public final class Workers implements AutoCloseable {
  /** How long an idle helper stays awake: about the serial work between two loops of a scan. */
  private static final long AWAKE_NANOS = 100_000;

  private final List<Thread> helpers = new ArrayList<>();
  private volatile Loop current = new Loop(0, _ -> {});
  private volatile boolean closed;

  /** Uses {@code threads} threads in all, the caller's among them. */
  public Workers(int threads) {
    for (int i = 1; i < threads; i++) {
      helpers.add(Thread.ofPlatform().daemon().name("headland-worker").start(this::help));
    }
  }

  /** Runs {@code step} for each index below {@code count}, in any order, and waits for all. */
  public void forEach(int count, IntConsumer step) {
    Loop loop = new Loop(count, step);
    current = loop;
    helpers.forEach(LockSupport::unpark);
    loop.work();
    while (loop.unfinished.get() > 0) {
      Thread.yield();
    }
    if (loop.failure instanceof Error error) {
      throw error;
    } else if (loop.failure instanceof RuntimeException exception) {
      throw exception;
    }
  }

  private void help() {
    long lastWork = System.nanoTime();
    while (!closed) {
      if (current.work()) {
        lastWork = System.nanoTime();
      } else if (System.nanoTime() - lastWork < AWAKE_NANOS) {
        Thread.yield();
      } else {
        LockSupport.park();
      }
    }
  }

  @Override
  public void close() {
    closed = true;
    helpers.forEach(LockSupport::unpark);
  }

  private static final class Loop {
    private final int count;
    private final IntConsumer step;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger unfinished;
    private volatile @Nullable Throwable failure;

    Loop(int count, IntConsumer step) {
      this.count = count;
      this.step = step;
      this.unfinished = new AtomicInteger(count);
    }

    /** Takes steps until none is left, and says whether there was one. */
    boolean work() {
      if (next.get() >= count) {
        return false;
      }
      for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
        try {
          step.accept(index);
        } catch (RuntimeException | Error e) {
          failure = e;
        } finally {
          unfinished.decrementAndGet();
        }
      }
      return true;
    }
  }
}
