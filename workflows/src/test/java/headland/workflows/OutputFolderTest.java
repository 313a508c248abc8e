package headland.workflows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
  @TempDir Path folder;

  @Test
  void filesAppearOnlyOnCommitAndAreListed() throws IOException {
    try (OutputFolder output = OutputFolder.open(folder, "map", List.of("a"))) {
      Files.writeString(output.file("a"), "new");
      Files.writeString(output.scratch().resolve("working"), "");
      assertThat(folder.resolve("a")).doesNotExist();
      output.commit(Map.of("scans", 3));
    }
    assertThat(Staging.names(folder)).containsExactly("a", "run.json");
    assertThat(folder.resolve("run.json"))
        .content()
        .isEqualToIgnoringWhitespace(
            "{\"version\":1,\"command\":\"map\",\"files\":[\"a\"],\"scans\":3}");
  }

  @Test
  void rerunReplacesAllItsEarlierFilesAndNoOthers() throws IOException {
    run("map", "old", "a", "b");
    Files.writeString(folder.resolve("notes"), "mine");
    run("map", "new", "b", "c");
    assertThat(Staging.names(folder)).containsExactly("b", "c", "notes", "run.json");
    assertThat(folder.resolve("b")).hasContent("new");
    assertThat(folder.resolve("notes")).hasContent("mine");
  }

  @Test
  void subfoldersKeepTheUsersFilesAndGoWhenEmpty() throws IOException {
    run("export", "old", "images/0", "images/1", "scans/0");
    Files.writeString(folder.resolve("images/labels"), "mine");
    run("export", "new", "images/0", "logs/imu");
    assertThat(Staging.names(folder)).containsExactly("images", "logs", "run.json");
    assertThat(Staging.files(folder))
        .containsExactly("images/0", "images/labels", "logs/imu", "run.json");
    assertThat(folder.resolve("images/0")).hasContent("new");
  }

  @Test
  void neverWritesOrDeletesThroughALink(@TempDir Path elsewhere) throws IOException {
    run("export", "old", "scans/0");
    Files.move(folder.resolve("scans"), elsewhere.resolve("scans"));
    Files.createSymbolicLink(folder.resolve("scans"), elsewhere.resolve("scans"));
    assertThatThrownBy(() -> run("export", "new", "scans/0")).isInstanceOf(InputException.class);
    run("export", "new", "a");
    assertThat(elsewhere.resolve("scans/0")).hasContent("old");
  }

  @Test
  void refusesAtOnceToOverwriteTheUsersFile() throws IOException {
    Files.writeString(folder.resolve("a"), "mine");
    assertRefused("would be overwritten");
    assertThat(Staging.names(folder)).containsExactly("a");
  }

  @Test
  void keepsFileThatTheUserAddsDuringTheRun() throws IOException {
    try (OutputFolder output = OutputFolder.open(folder, "map", List.of("a"))) {
      Files.writeString(output.file("a"), "new");
      Files.writeString(folder.resolve("a"), "mine");
      assertThatThrownBy(() -> output.commit(Map.of())).isInstanceOf(InputException.class);
    }
    assertThat(folder.resolve("a")).hasContent("mine");
  }

  @Test
  void refusesAnotherCommandsRun() throws IOException {
    run("simulate", "old", "b");
    assertRefused("headland simulate");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "notes", "[1]", "{\"learning_rate\": 0.1}"})
  void refusesRunFileOfAnotherProgram(String content) throws IOException {
    Files.writeString(folder.resolve("run.json"), content);
    assertRefused("not the record of a Headland run");
    assertThat(folder.resolve("run.json")).hasContent(content);
  }

  @Test
  void refusesFolderInUse() {
    try (var _ = OutputFolder.open(folder, "map", List.of())) {
      assertRefused("Another run");
    }
  }

  @Test
  void neverFollowsTheListOutOfTheFolder() throws IOException {
    Path outside = Files.writeString(folder.resolve("outside"), "mine");
    folder = Files.createDirectory(folder.resolve("out"));
    new RunFile("map", List.of("../outside")).write(folder.resolve("run.json"), Map.of());
    run("map", "new", "a");
    assertThat(outside).hasContent("mine");
  }

  @Test
  void failedRunLeavesTheEarlierOneWhole() throws IOException {
    run("map", "old", "a");
    try (OutputFolder output = OutputFolder.open(folder, "map", List.of("a"))) {
      Files.writeString(output.file("a"), "half");
    }
    assertThat(Staging.names(folder)).containsExactly("a", "run.json");
    assertThat(folder.resolve("a")).hasContent("old");
  }

  @Test
  void failedFirstRunLeavesNoFolder() {
    OutputFolder.open(folder.resolve("new"), "map", List.of("a")).close();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void runKilledWhileMovingItsFilesIsUndoneByTheNext() throws IOException {
    run("map", "old", "a", "b");
    Path incoming = Files.createDirectories(folder.resolve(".headland-staging/incoming"));
    Path outgoing = Files.createDirectory(incoming.resolveSibling("outgoing"));
    for (String name : List.of("run.json", "a", "b")) {
      Files.move(folder.resolve(name), outgoing.resolve(name));
    }
    Files.writeString(folder.resolve("a"), "new");
    Files.writeString(incoming.resolve("c"), "new");
    new RunFile("map", List.of("a", "c")).write(incoming.resolve("run.json"), Map.of());

    OutputFolder.open(folder, "map", List.of("a")).close();

    assertThat(Staging.names(folder)).containsExactly("a", "b", "run.json");
    assertThat(folder.resolve("a")).hasContent("old");
  }

  private void assertRefused(String cause) {
    assertThatThrownBy(() -> OutputFolder.open(folder, "map", List.of("a")))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(folder.toString(), cause);
  }

  private void run(String command, String content, String... names) throws IOException {
    try (OutputFolder output = OutputFolder.open(folder, command, List.of(names))) {
      for (String name : names) {
        Files.createDirectories(output.file(name).getParent());
        Files.writeString(output.file(name), content);
      }
      output.commit(Map.of());
    }
  }
}
