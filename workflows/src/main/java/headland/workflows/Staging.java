package headland.workflows;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import headland.core.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The hidden folder in which a run's files wait, and the renames that swap them for the earlier
 * run's. Until the last rename, that of {@code run.json}, the swap can be undone from what is on
 * disk, so even a process that was killed half way is cleared up by the next.
 */
final class Staging {
  private final Path folder;
  private final Path root;
  private final Path incoming;
  private final Path outgoing;
  private final Path scratch;
  private final FileChannel lock;

  /** Claims {@code folder} for one run, and clears what a killed one left. */
  Staging(Path folder) throws IOException {
    this.folder = folder;
    root = Files.createDirectories(folder.resolve(".headland-staging"));
    incoming = root.resolve("incoming");
    outgoing = root.resolve("outgoing");
    scratch = root.resolve("scratch");
    lock = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
    if (!tryLock()) {
      lock.close();
      throw new InputException(
          "Another run is writing to " + folder + ". Wait for it, or choose another folder.");
    }
    clear();
    Files.createDirectory(incoming);
    Files.createDirectory(scratch);
  }

  Path incoming() {
    return incoming;
  }

  Path scratch() {
    return scratch;
  }

  /** Moves the {@code earlier} files out and the {@code staged} ones in, each in that order. */
  void swap(List<String> earlier, List<String> staged) throws IOException {
    Files.createDirectory(outgoing);
    move(earlier, folder, outgoing);
    move(staged, incoming, folder);
  }

  /** Undoes an unfinished swap, and leaves no trace. */
  void remove() throws IOException {
    try (lock) {
      clear();
    }
    deleteTree(root);
  }

  /** The names in a folder, sorted. */
  static List<String> names(Path folder) throws IOException {
    try (Stream<Path> paths = Files.list(folder)) {
      return paths.map(path -> path.getFileName().toString()).sorted().toList();
    }
  }

  private boolean tryLock() throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private void clear() throws IOException {
    Path runFile = incoming.resolve(RunFile.NAME);
    if (Files.exists(outgoing) && Files.exists(runFile)) {
      List<String> staged = RunFile.read(runFile).files();
      List<String> waiting = names(incoming);
      List<String> arrived =
          names(folder).stream().filter(n -> staged.contains(n) && !waiting.contains(n)).toList();
      move(arrived, folder, incoming);
      move(names(outgoing), outgoing, folder);
    }
    deleteTree(outgoing);
    deleteTree(incoming);
    deleteTree(scratch);
  }

  private static void move(List<String> names, Path from, Path to) throws IOException {
    for (String name : names) {
      Files.move(from.resolve(name), to.resolve(name));
    }
  }

  private static void deleteTree(Path tree) throws IOException {
    if (Files.exists(tree)) {
      try (Stream<Path> paths = Files.walk(tree)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.deleteIfExists(path);
        }
      }
    }
  }
}
