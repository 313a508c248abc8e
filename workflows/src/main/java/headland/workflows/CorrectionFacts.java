package headland.workflows;

import headland.core.geodesy.Geodetic;
import headland.core.geodesy.Origin;
import headland.core.time.Nanos;
import headland.mapping.backend.Correction;
import headland.mapping.backend.Loop;
import headland.mapping.gnss.GnssStretch;
import headland.report.map.Fact;
import headland.report.map.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** How a run was corrected and placed, in words for the report and the terminal. */
public record CorrectionFacts(MapRun run) {
  /** The world, the loops, and the GNSS and the control points if there were any. */
  public List<Fact> headlines() {
    Correction correction = run.correction();
    List<Fact> facts =
        new ArrayList<>(List.of(new Fact("World", world()), new Fact("Loops", loops())));
    correction
        .gnss()
        .filter(use -> !use.stretches().isEmpty())
        .ifPresent(use -> facts.add(new Fact("GNSS", fixes(use.stretches()))));
    if (!correction.controlErrors().isEmpty()) {
      String points = Figures.count(correction.controlErrors().size(), "point", "points");
      facts.add(
          new Fact(
              "Control",
              points
                  + ", met within "
                  + Figures.length(Collections.max(correction.controlErrors()))));
    }
    return facts;
  }

  List<Fact> all() {
    List<Fact> facts = headlines();
    run.crs()
        .ifPresent(
            crs -> facts.add(new Fact("Projected to", crs.name() + " (EPSG:" + crs.code() + ")")));
    run.correction()
        .origin()
        .map(Origin::uncertainty)
        .filter(known -> Double.isFinite(known.headingRadians()))
        .ifPresent(known ->
            facts.add(
                new Fact(
                    "Heading known to",
                    Figures.format("%.2f°", Math.toDegrees(known.headingRadians())))));
    run.correction()
        .gnss()
        .ifPresent(use ->
            facts.add(
                new Fact(
                    "GNSS clock minus LiDAR clock",
                    Figures.duration(Nanos.toSeconds(use.antenna().lateNanos())))));
    return facts;
  }

  private String world() {
    Optional<Origin> origin = run.correction().origin();
    if (origin.isEmpty()) {
      MapAids aids = run.settings().aids();
      return aids.extend().isPresent()
          ? "the earlier map's"
          : aids.control().isPresent() ? "the control points'" : "the start frame";
    }
    Geodetic position = origin.get().position();
    double sigma = origin.get().uncertainty().positionMetres();
    return Figures.format(
            "east, north, up at %.7f°, %.7f°, %.2f m",
            position.latitudeDegrees(), position.longitudeDegrees(), position.height())
        + (Double.isFinite(sigma) ? ", ± " + Figures.length(sigma) : "");
  }

  private String loops() {
    if (run.settings().sensors().without().contains(SensorOptions.Aid.LOOPS)) {
      return "left out";
    } else if (run.correction().loops().isEmpty()) {
      return "none found";
    }
    return run.correction().loops().stream()
        .collect(Collectors.groupingBy(Loop::outcome, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(entry -> entry.getValue() + " " + words(entry.getKey()))
        .collect(Collectors.joining(", "));
  }

  private static String words(Loop.Outcome outcome) {
    return switch (outcome) {
      case ACCEPTED -> "closed";
      case AMBIGUOUS -> "rejected as ambiguous";
      case BEYOND_DRIFT -> "rejected as beyond the drift";
      case POOR_FIT -> "rejected for a poor fit";
      case INCONSISTENT -> "rejected as inconsistent";
    };
  }

  private static String fixes(List<GnssStretch> stretches) {
    int used = stretches.stream().filter(GnssStretch::isUsed).mapToInt(GnssStretch::fixes).sum();
    return Figures.format(
        "%,d of %s used",
        used, Figures.count(stretches.stream().mapToInt(GnssStretch::fixes).sum(), "fix", "fixes"));
  }
}
