package headland.formats.geo;

import headland.core.InputException;
import headland.core.Warnings;
import headland.core.message.GnssFix;
import headland.core.recording.Entry;
import headland.core.recording.EntryReader;
import headland.core.time.TimeSpan;
import headland.formats.nmea.NmeaLog;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads satellite fixes that were logged apart from a recording. */
public final class GnssFiles {
  private GnssFiles() {}

  /**
   * The fixes of an NMEA log or a table, in order of time and one for each time, with ellipsoidal
   * heights. A report without a position has the status {@code NO_FIX}.
   *
   * @param crs of the table's coordinates, if they are projected
   * @param nearTime the start of the recording, which dates a log that has no date
   */
  public static List<GnssFix> read(Path file, Optional<Crs> crs, long nearTime, Warnings warnings) {
    List<GnssFix> fixes =
        NmeaLog.isLog(file)
            ? fromLog(file, nearTime, warnings)
            : new FixTable(file, crs, warnings).read(nearTime);
    return inOrder(fixes, file, warnings);
  }

  private static List<GnssFix> fromLog(Path file, long nearTime, Warnings warnings) {
    List<GnssFix> fixes = new ArrayList<>();
    try (NmeaLog log = new NmeaLog(file, nearTime, warnings);
        EntryReader entries = log.read(Set.copyOf(log.topics()), TimeSpan.ALL)) {
      for (Entry entry; (entry = entries.next()) != null; ) {
        if (entry.message() instanceof GnssFix fix) {
          fixes.add(fix);
        }
      }
    }
    if (fixes.isEmpty()) {
      throw new InputException(file + " has no GGA or RMC sentence. Give the receiver's log.");
    }
    return fixes;
  }

  private static List<GnssFix> inOrder(List<GnssFix> fixes, Path file, Warnings warnings) {
    // Of the reports at one time, a position comes first.
    Comparator<GnssFix> order =
        Comparator.comparingLong(GnssFix::time)
            .thenComparing(fix -> fix.status() == GnssFix.Status.NO_FIX);
    List<GnssFix> kept = new ArrayList<>();
    int clashes = 0;
    for (GnssFix fix : fixes.stream().sorted(order).toList()) {
      if (kept.isEmpty() || fix.time() > kept.getLast().time()) {
        kept.add(fix);
      } else {
        warnings.add("A fix in " + file + " repeats a time, and was dropped");
        clashes += fix.equals(kept.getLast()) || fix.status() == GnssFix.Status.NO_FIX ? 0 : 1;
      }
    }
    if (clashes > kept.size()) {
      throw new InputException(
          file
              + ": most fixes share their time with another, as when a spreadsheet has rounded the times. Export it again with every digit.");
    }
    return List.copyOf(kept);
  }
}
