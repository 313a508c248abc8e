package headland.simulation.polytunnel;

/** What the tunnels grow. */
public enum Crop {
  /** Six rows of tabletops on thin legs, in tunnels of 160 m. */
  STRAWBERRY(160, 1.15, 2.5, 3.85),
  /** Four rows of tall canes in pots, in tunnels of 120 m. */
  RASPBERRY(120, 1.35, 3.4);

  private final double tunnelLength;

  @SuppressWarnings("ImmutableEnumChecker") // Never changed, never handed out.
  private final double[] rowOffsets;

  Crop(double tunnelLength, double... rowOffsets) {
    this.tunnelLength = tunnelLength;
    this.rowOffsets = rowOffsets;
  }

  public double tunnelLength() {
    return tunnelLength;
  }

  int rowsPerTunnel() {
    return 2 * rowOffsets.length;
  }

  /** From the tunnel's centre line to a row; they are numbered in order of y. */
  double rowOffset(int row) {
    int half = rowOffsets.length;
    return row < half ? -rowOffsets[half - 1 - row] : rowOffsets[row - half];
  }

  /** From the tunnel's centre line to the pickers' path beyond the first row. */
  double sidePathOffset() {
    return (rowOffsets[0] + rowOffsets[1]) / 2;
  }
}
