package headland.workflows;

import headland.core.geodesy.Origin;
import headland.core.geometry.Vec3;
import headland.core.time.Nanos;
import headland.mapping.backend.Correction;
import headland.mapping.backend.Loop;
import headland.mapping.gnss.GnssStretch;
import headland.report.map.Figures;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys of {@code run.json} that say how a run was corrected and placed. */
record CorrectionDocument(Correction correction, long startTime) {
  static @Nullable Map<String, @Nullable Object> origin(Optional<Origin> known) {
    return known
        .map(origin -> {
          Map<String, @Nullable Object> keys = new LinkedHashMap<>();
          keys.put("latitude", origin.position().latitudeDegrees());
          keys.put("longitude", origin.position().longitudeDegrees());
          keys.put("height", origin.position().height());
          keys.put("position_sigma", finite(origin.uncertainty().positionMetres()));
          keys.put("height_sigma", finite(origin.uncertainty().heightMetres()));
          keys.put("heading_sigma", finite(origin.uncertainty().headingRadians()));
          return keys;
        })
        .orElse(null);
  }

  void putInto(Map<String, @Nullable Object> keys) {
    keys.put("loops", loops());
    keys.put("gnss", correction.gnss().map(this::gnss).orElse(null));
    keys.put("control_errors", correction.controlErrors());
  }

  private Map<String, Object> loops() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("accepted", correction.loops().stream().filter(Loop::isAccepted).count());
    keys.put(
        "rejected",
        correction.loops().stream()
            .filter(loop -> !loop.isAccepted())
            .map(this::rejection)
            .toList());
    return keys;
  }

  private Map<String, Object> rejection(Loop loop) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("from", seconds(loop.earlier()));
    keys.put("to", seconds(loop.later()));
    keys.put("reason", Figures.word(loop.outcome()));
    return keys;
  }

  private Map<String, Object> gnss(Correction.GnssUse use) {
    Vec3 antenna = use.antenna().inLidar();
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("antenna", List.of(antenna.x(), antenna.y(), antenna.z()));
    keys.put("clock_offset", Nanos.toSeconds(use.antenna().lateNanos()));
    keys.put("stretches", use.stretches().stream().map(this::stretch).toList());
    return keys;
  }

  private Map<String, Object> stretch(GnssStretch stretch) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("status", stretch.isUsed() ? "used" : "rejected");
    keys.put("from", seconds(stretch.span().start()));
    keys.put("to", seconds(stretch.span().end()));
    keys.put("fixes", stretch.fixes());
    keys.put("sigma", stretch.sigmaMetres());
    return keys;
  }

  private double seconds(long time) {
    return Nanos.toSeconds(time - startTime);
  }

  private static @Nullable Double finite(double value) {
    return Double.isFinite(value) ? value : null;
  }
}
