package headland.report.map;

import headland.core.geometry.Trajectory;
import headland.report.plot.Band;
import headland.report.plot.Chart;
import headland.report.plot.Colour;
import headland.report.plot.Series;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Charts against time, as SVG, with the weak and doubtful stretches shaded. */
record TrackCharts(Track track) {
  /** Beyond this a direction is not held at all, and larger values would flatten the rest. */
  private static final double LARGEST_SIGMA_METRES = 0.25;

  List<String> quality() {
    Trajectory poses = track.trajectory();
    double[] sigmas =
        Arrays.stream(track.weakestSigmas()).map(s -> Math.min(s, LARGEST_SIGMA_METRES)).toArray();
    double[] heights =
        poses.poses().stream().mapToDouble(p -> p.pose().translation().z()).toArray();
    List<String> charts = new ArrayList<>();
    charts.add(
        chart("Fit of each scan to the map", "% of points", poses, hundredths(track.fits())));
    charts.add(
        chart("Uncertainty in the weakest direction", "cm, 1 sigma", poses, hundredths(sigmas)));
    drift(10, track.bounds().over10()).ifPresent(charts::add);
    drift(100, track.bounds().over100()).ifPresent(charts::add);
    charts.add(chart("Speed", "m/s", poses, speeds()));
    charts.add(chart("Height", "m", poses, heights));
    return charts;
  }

  private Optional<String> drift(int metres, double[] bounds) {
    String title = "LiDAR's drift, rig error aside, over " + metres + " m";
    return Bounds.typical(bounds).isPresent()
        ? Optional.of(chart(title, "cm, 95% bound", track.trajectory(), hundredths(bounds)))
        : Optional.empty();
  }

  String error(TruthErrors truth) {
    return chart(
        "Distance from the true position", "cm", truth.paired(), hundredths(truth.errors()));
  }

  private double[] speeds() {
    double[] seconds = track.seconds(track.trajectory());
    double[] metres = track.trajectory().distances();
    double[] speeds = new double[metres.length];
    for (int i = 0; i < speeds.length; i++) {
      int before = Math.max(0, i - 1);
      int after = Math.min(speeds.length - 1, i + 1);
      speeds[i] = (metres[after] - metres[before]) / (seconds[after] - seconds[before]);
    }
    return speeds;
  }

  private String chart(String title, String unit, Trajectory poses, double[] values) {
    Series line = new Series("", Colour.BLUE, track.seconds(poses), values);
    List<Band> bands = track.stretches().stream().map(TrackCharts::band).toList();
    return new Chart(title, "seconds into the recording", unit, Chart.Scale.FROM_ZERO, line)
        .withBands(bands)
        .svg();
  }

  private static Band band(Stretch stretch) {
    Colour colour = stretch.kind() == Stretch.Kind.WEAK ? Colour.AMBER : Colour.RED;
    return new Band(stretch.fromSeconds(), stretch.toSeconds(), colour);
  }

  private static double[] hundredths(double[] values) {
    return Arrays.stream(values).map(value -> 100 * value).toArray();
  }
}
