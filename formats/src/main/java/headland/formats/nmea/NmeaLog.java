package headland.formats.nmea;

import static headland.formats.nmea.Sentence.DAY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.message.GnssFix;
import headland.core.message.Message;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.recording.Recording;
import headland.core.recording.Topic;
import headland.core.recording.Topic.Sensor;
import headland.core.rig.Rig;
import headland.core.time.TimeSpan;
import headland.formats.FileWindow;
import headland.formats.nmea.LogPass.Mark;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A text log of a satellite receiver or a VectorNav, as a recording. */
public final class NmeaLog implements Recording {
  /** How far into a file the first sentence may lie. */
  private static final int HEAD_BYTES = 1 << 16;

  private static final Pattern KNOWN_SENTENCE = Pattern.compile("\\$([A-Z]{2}(GGA|RMC|ZDA)|VNYMR)");

  /** Reading this much to reach a window takes a few milliseconds. */
  private static final long MARK_SPACING_BYTES = 1 << 16;

  private final Path file;
  private final List<Mark> marks = new ArrayList<>();
  private final Topic gnss;
  private final Topic imu;
  private final TimeSpan span;

  /** Reads the log through once, to count and index it, and gives all its warnings. */
  public NmeaLog(Path file, Warnings warnings) {
    this(file, DAY / 2, warnings);
  }

  /** The same, but a log without a date starts within half a day of {@code near}, not in 1970. */
  public NmeaLog(Path file, long near, Warnings warnings) {
    this.file = file;
    long firstFix = FirstFix.timeIn(file);
    boolean undated = firstFix < DAY;
    firstFix = undated ? FixDecoder.nearest(firstFix, near) : firstFix;
    marks.add(Mark.start(firstFix));
    long fixes = 0;
    long readings = 0;
    long start = 0;
    try (LogPass pass = new LogPass(file, marks.getFirst(), warnings)) {
      for (Message message; (message = pass.next()) != null; ) {
        start = fixes + readings == 0 ? message.time() : start;
        fixes += message instanceof GnssFix ? 1 : 0;
        readings += message instanceof GnssFix ? 0 : 1;
        if (pass.mark().offset() >= marks.getLast().offset() + MARK_SPACING_BYTES) {
          marks.add(pass.mark());
        }
      }
      span = new TimeSpan(start, pass.latest());
    }
    if (fixes + readings == 0) {
      throw new InputException(
          file
              + " has no sound GGA or RMC with a time, and no sound VNYMR. Give the log as it was sent: an editor or a spreadsheet breaks its commas and checksums.");
    }
    gnss = new Topic("gnss", "NMEA 0183", Sensor.GNSS, "gnss", fixes);
    imu = new Topic("imu", "VectorNav VNYMR", Sensor.IMU, "imu", readings);
    if (fixes > 0 && undated) {
      warnings.add(
          file
              + " has no RMC or ZDA with a date, so its fixes are dated from "
              + LocalDate.ofEpochDay(Math.floorDiv(firstFix, DAY)));
    }
    if (readings > 0) {
      warnings.add(
          "The VNYMR lines of %s have no times, so they are timed at VectorNav's default of %s Hz"
              .formatted(file, LogPass.IMU_HERTZ));
    }
  }

  /** Whether a known sentence, sound or not, starts early in the file. */
  public static boolean isLog(Path path) {
    try (FileWindow file = FileWindow.open(path)) {
      return KNOWN_SENTENCE.matcher(ISO_8859_1.decode(file.upTo(0, HEAD_BYTES))).find();
    }
  }

  @Override
  public String name() {
    return file.toString();
  }

  @Override
  public List<Topic> topics() {
    return Stream.of(gnss, imu).filter(topic -> topic.messages() > 0).toList();
  }

  @Override
  public Rig rig() {
    return Rig.EMPTY;
  }

  @Override
  public TimeSpan span() {
    return span;
  }

  @Override
  public EntryReader read(Set<Topic> topics, TimeSpan window) {
    Mark from = marks.getFirst();
    for (Mark mark : marks) {
      from = mark.latest() < window.start() ? mark : from;
    }
    LogPass pass = new LogPass(file, from, new Warnings());
    return new EntryReader() {
      @Override
      public @Nullable Entry next() {
        for (Message message; (message = pass.next()) != null && pass.latest() <= window.end(); ) {
          Topic topic = message instanceof GnssFix ? gnss : imu;
          if (topics.contains(topic) && window.contains(pass.latest())) {
            return new Entry(topic, pass.latest(), message);
          }
        }
        return null;
      }

      @Override
      public void close() {
        pass.close();
      }
    };
  }

  @Override
  public void close() {}
}
