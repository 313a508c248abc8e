package headland.report.map;

/** A labelled value, ready to be read. */
public record Fact(String label, String value) {}
