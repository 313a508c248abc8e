package headland.formats.pcap;

import static headland.formats.ListedRecording.entriesOf;
import static headland.formats.ouster.SmallOuster.USUAL;
import static headland.formats.pcap.CaptureWriter.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.message.Scan;
import headland.core.recording.Entry;
import headland.core.recording.Recording;
import headland.core.time.TimeSpan;
import headland.formats.Opened;
import headland.formats.Recordings;
import headland.formats.pcap.CaptureWriter.Medium;
import headland.formats.pcap.CaptureWriter.Sent;
import headland.formats.pcap.CaptureWriter.Style;
import headland.formats.velodyne.Puck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CaptureTest {
  private static final List<Sent> PACKETS = Puck.VLP_16.packets(0, 100);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyFileStyleMediumAndIpVersionGivesTheSameScans(Style style) throws IOException {
    List<String> expected = digest(read(PLAIN.file(PLAIN.frames(PACKETS))).entries());
    assertThat(expected).hasSize(2);
    for (Medium medium : Medium.values()) {
      for (boolean version6 : List.of(false, true)) {
        CaptureWriter writer = new CaptureWriter(style, medium, version6, version6 ? 504 : 1480);
        assertThat(digest(read(writer.file(writer.frames(PACKETS))).entries()))
            .as("%s", writer)
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void fragmentsAreJoinedInAnyOrderAndALostOneCostsOnlyItsPacket() throws IOException {
    Files.writeString(folder.resolve("run.json"), USUAL.metadata());
    CaptureWriter writer = new CaptureWriter(Style.PCAP, Medium.ETHERNET, false, 456);
    List<Sent> frames = writer.frames(USUAL.packets(12));
    // The sixteen fragments of the first scan's four packets, one of them twice.
    Collections.shuffle(frames.subList(0, 16), new Random(1));
    frames.remove(19);
    frames.add(1, frames.getFirst());
    Opened opened = read(writer.file(frames));
    assertThat(opened.all(Scan.class))
        .extracting(scan -> scan.points().size())
        .hasSize(12)
        .startsWith(512, 384, 512);
    assertThat(opened.warnings()).anyMatch(line -> line.contains("lacks an IP fragment"));
  }

  @ParameterizedTest
  @EnumSource
  void aFileCutAnywhereYieldsEveryWholePacketBeforeTheCut(Style style) throws IOException {
    CaptureWriter writer = new CaptureWriter(style, Medium.ETHERNET, false, 1480);
    List<Sent> frames = writer.frames(PACKETS);
    Random random = new Random(1);
    for (int trial = 0; trial < 20; trial++) {
      byte[] whole = writer.file(frames.subList(0, random.nextInt(1, frames.size())));
      Opened cut = read(Arrays.copyOf(writer.file(frames), whole.length + random.nextInt(1, 1200)));
      assertThat(digest(cut.entries())).isEqualTo(digest(read(whole).entries()));
      assertThat(cut.warnings())
          .singleElement()
          .asString()
          .contains("cut short", "first " + whole.length);
    }
  }

  @Test
  void splitFilesAreOneRecordingWhateverTheirNames() throws IOException {
    List<String> expected = digest(read(PLAIN.file(PLAIN.frames(PACKETS))).entries());
    Path parts = Files.createDirectory(folder.resolve("parts"));
    PLAIN.write(PACKETS.subList(0, 40), parts.resolve("b.pcap"));
    PLAIN.write(PACKETS.subList(40, 100), parts.resolve("a.pcap1"));
    assertThat(digest(Opened.of(parts).entries())).isEqualTo(expected);
    assertThat(digest(Opened.of(parts.resolve("a.pcap1"), parts.resolve("b.pcap")).entries()))
        .isEqualTo(expected);
  }

  @Test
  void aWindowHoldsTheSameWholeScansAsAFullPass() throws IOException {
    Path file = PLAIN.write(Puck.VLP_16.packets(0, 2048), folder.resolve("run.pcap"));
    try (Recording recording = Recordings.open(List.of(file), new Warnings())) {
      List<Entry> all = entriesOf(recording);
      for (int first = 0; first < all.size(); first += 3) {
        List<Entry> part = all.subList(first, Math.min(first + 4, all.size()));
        TimeSpan window = new TimeSpan(part.getFirst().recordTime(), part.getLast().recordTime());
        assertThat(digest(entriesOf(recording, Set.copyOf(recording.topics()), window)))
            .isEqualTo(digest(part));
      }
    }
  }

  @Test
  void otherTrafficIsNoSensor() {
    Random random = new Random(1);
    List<Sent> noise = new ArrayList<>();
    for (int length = 1; length < 3000; length++) {
      noise.add(new Sent(length, 1, length, new byte[length]));
      random.nextBytes(noise.getLast().bytes());
    }
    assertThatThrownBy(() -> read(PLAIN.file(PLAIN.frames(noise))))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("run.pcap", "no Velodyne or Ouster packets");
  }

  @Test
  void aShortSnapshotLengthIsNamed() {
    List<Sent> clipped =
        PLAIN.frames(PACKETS).stream()
            .map(frame -> new Sent(frame.time(), 0, 0, Arrays.copyOf(frame.bytes(), 96)))
            .toList();
    assertThatThrownBy(() -> read(PLAIN.file(clipped))).hasMessageContaining("tcpdump -s 0");
  }

  private Opened read(byte[] capture) throws IOException {
    return Opened.of(Files.write(folder.resolve("run.pcap"), capture));
  }

  private static List<String> digest(List<Entry> entries) {
    List<String> lines = new ArrayList<>();
    for (Entry entry : entries) {
      Scan scan = (Scan) entry.message();
      int points = Arrays.hashCode(Arrays.copyOf(scan.points().x(), scan.points().size()));
      lines.add(entry.recordTime() + " " + scan.time() + " " + points);
    }
    return lines;
  }
}
