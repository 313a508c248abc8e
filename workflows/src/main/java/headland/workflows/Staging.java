package headland.workflows;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.toSet;

import headland.core.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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

  /** The files under a folder, sorted, each by its path from there. No link is followed. */
  static List<String> files(Path folder) throws IOException {
    return files(folder, names(folder));
  }

  /** Those of the {@code listed} files that are under the folder, whatever the list claims. */
  static List<String> present(Path folder, List<String> listed) throws IOException {
    Set<String> tops = listed.stream().map(name -> name.split("/", 2)[0]).collect(toSet());
    List<String> searched = names(folder).stream().filter(tops::contains).toList();
    return files(folder, searched).stream().filter(new HashSet<>(listed)::contains).toList();
  }

  private static List<String> files(Path folder, List<String> tops) throws IOException {
    List<String> files = new ArrayList<>();
    for (String top : tops) {
      try (Stream<Path> found =
          Files.find(folder.resolve(top), Integer.MAX_VALUE, (_, kind) -> !kind.isDirectory())) {
        found.forEach(
            file -> files.add(folder.relativize(file).toString().replace(File.separatorChar, '/')));
      }
    }
    return files.stream().sorted().toList();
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
      List<String> arrived = new ArrayList<>(present(folder, RunFile.read(runFile).files()));
      arrived.removeAll(Set.copyOf(files(incoming)));
      move(arrived, folder, incoming);
      move(files(outgoing), outgoing, folder);
    }
    // An interrupted run may still be adding files: after the rename, it can add no more.
    Path trash = root.resolve("trash");
    deleteTree(trash);
    for (Path tree : List.of(outgoing, incoming, scratch)) {
      if (Files.exists(tree)) {
        deleteTree(Files.move(tree, trash));
      }
    }
  }

  /** Makes the subfolders that the files need, and removes those that they leave empty. */
  private static void move(List<String> names, Path from, Path to) throws IOException {
    List<Path> subfolders =
        names.stream()
            .map(name -> Path.of(name).getParent())
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    for (Path subfolder : subfolders) {
      Files.createDirectories(to.resolve(subfolder));
    }
    for (String name : names) {
      Files.move(from.resolve(name), to.resolve(name));
    }
    for (Path subfolder : subfolders) {
      if (names(from.resolve(subfolder)).isEmpty()) {
        Files.delete(from.resolve(subfolder));
      }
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
