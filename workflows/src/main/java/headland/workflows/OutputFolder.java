package headland.workflows;

import headland.core.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A folder that holds one run of one command. The files are written aside and moved into place by
 * {@link #commit}, with {@code run.json} last. They replace all of that command's earlier files and
 * no others. A run that fails or is interrupted leaves the folder as it was.
 *
 * {@snippet :
 * try (OutputFolder output = OutputFolder.open(folder, "survey", List.of("trees.csv"))) {
 *   writeTrees(output.file("trees.csv"));
 *   output.commit(Map.of("trees", count));
 * }
 * }
 */
public final class OutputFolder implements AutoCloseable {
  private final Path folder;
  private final String command;
  private final boolean folderIsNew;
  private final Staging staging;
  private final Thread onInterrupt = new Thread(this::abandon, "headland-output");
  private boolean discarded;

  private OutputFolder(Path folder, String command) throws IOException {
    this.folder = folder;
    this.command = command;
    folderIsNew = Files.notExists(folder);
    staging = new Staging(folder);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  /**
   * Claims the folder, creating it if need be. Call this before the long work, so that a refusal
   * comes at once.
   *
   * @param names the files that the run will write, besides {@code run.json}
   * @throws InputException if the folder cannot be written, is in use, holds another command's run,
   *     or holds a file of one of these names that no run made
   */
  public static OutputFolder open(Path folder, String command, Collection<String> names) {
    if (Files.isRegularFile(folder)) {
      throw new InputException(folder + " is a file. Give a folder for the output.");
    }
    try {
      OutputFolder output = new OutputFolder(folder, command);
      try {
        output.filesToReplace(names);
      } catch (IOException | RuntimeException e) {
        output.close();
        throw e;
      }
      return output;
    } catch (IOException e) {
      String reason = e instanceof FileSystemException refusal ? refusal.getReason() : null;
      throw new InputException(
          "Cannot write to "
              + folder
              + (reason == null ? "" : " (" + reason + ")")
              + ". Choose an output folder that you may write to.",
          e);
    }
  }

  /**
   * Where to write the file that {@link #commit} will put in the folder as {@code name}. It may lie
   * one subfolder down, which the caller makes.
   */
  public Path file(String name) {
    return staging.incoming().resolve(name);
  }

  /** A folder on the same disk for working files, which go when the run ends. */
  public Path scratch() {
    return staging.scratch();
  }

  /**
   * Moves every file that was written into place, and then {@code run.json}.
   *
   * @param details further keys of {@code run.json}: maps, lists, text, numbers, booleans and null
   * @return all that {@code run.json} holds
   */
  public synchronized Map<String, @Nullable Object> commit(Map<String, ?> details) {
    if (discarded) {
      throw new IllegalStateException("The run was stopped before it could be committed");
    }
    try {
      List<String> staged = new ArrayList<>(Staging.files(staging.incoming()));
      List<String> earlier = filesToReplace(staged);
      Map<String, @Nullable Object> document =
          new RunFile(command, List.copyOf(staged)).write(file(RunFile.NAME), details);
      staged.add(RunFile.NAME);
      staging.swap(earlier, staged);
      return document;
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot move the results into " + folder, e);
    }
  }

  /** Discards whatever was not committed. */
  @Override
  public void close() {
    discard();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException _) {
      // The process is already ending, and the hook finds nothing left to do.
    }
  }

  /** The earlier run's files, its record first. Refuses if {@code names} would displace others. */
  private List<String> filesToReplace(Collection<String> names) throws IOException {
    Set<String> earlier = new LinkedHashSet<>();
    if (isTaken(RunFile.NAME)) {
      RunFile run = RunFile.read(folder.resolve(RunFile.NAME));
      if (!run.command().equals(command)) {
        throw new InputException(
            "%s holds the results of `headland %s`. Choose another output folder."
                .formatted(folder, run.command()));
      }
      earlier.add(RunFile.NAME);
      earlier.addAll(Staging.present(folder, run.files()));
    }
    for (String name : names) {
      Path subfolder = Path.of(name).getParent();
      if (subfolder != null
          && !Files.isDirectory(folder.resolve(subfolder), LinkOption.NOFOLLOW_LINKS)) {
        requireFree(subfolder.toString());
      } else if (!earlier.contains(name)) {
        requireFree(name);
      }
    }
    return List.copyOf(earlier);
  }

  private void requireFree(String name) {
    if (isTaken(name)) {
      throw new InputException(
          folder.resolve(name)
              + " is not from an earlier run, and would be overwritten."
              + " Move it, or choose another output folder.");
    }
  }

  private boolean isTaken(String name) {
    return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  private void abandon() {
    try {
      discard();
    } catch (UncheckedIOException _) {
      // The process is ending, and the next run clears what is left.
    }
  }

  // Synchronised with commit, so that an interrupt waits for a swap that has begun.
  private synchronized void discard() {
    if (discarded) {
      return;
    }
    discarded = true;
    try {
      staging.remove();
      if (folderIsNew && Staging.names(folder).isEmpty()) {
        Files.delete(folder);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot clear the working files in " + folder, e);
    }
  }
}
