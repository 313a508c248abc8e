package headland.report.plot;

/** A stretch of a chart's x axis, shaded behind the lines. */
public record Band(double from, double to, Colour colour) {}
