package headland.workflows;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/**
 * One stage of a pipeline: passes items, in order, to a consumer that may have a thread of its own.
 * Only a few items wait. A failure of the consumer stops it, and is thrown to the caller.
 */
final class Relay<T> implements Consumer<T>, AutoCloseable {
  /** Enough to ride out an uneven item, and few enough for batches of full scans to stay small. */
  private static final int MAX_WAITING = 3;

  private final Consumer<T> consumer;
  private final ExecutorService thread;
  private final Executor executor;
  private final Deque<CompletableFuture<?>> waiting = new ArrayDeque<>();
  private CompletableFuture<?> last = CompletableFuture.completedFuture(null);

  Relay(String name, boolean ownThread, Consumer<T> consumer) {
    this.consumer = consumer;
    // The executor starts its thread only when it is first used.
    thread = Executors.newSingleThreadExecutor(Thread.ofPlatform().name(name).daemon().factory());
    executor = ownThread ? thread : Runnable::run;
  }

  @Override
  public void accept(T item) {
    last = last.thenRunAsync(() -> consumer.accept(item), executor);
    waiting.add(last);
    if (waiting.size() > MAX_WAITING) {
      await(waiting.remove());
    }
  }

  /** Waits until every item has been consumed, after which the caller sees the consumer's state. */
  void flush() {
    await(last);
  }

  /** Waits for the consumer to stop, so that what it uses can be closed next. */
  @Override
  public void close() {
    last.exceptionally(_ -> null).join();
    thread.close();
  }

  private static void await(CompletableFuture<?> work) {
    try {
      work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
