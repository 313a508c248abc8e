package headland.simulation.polytunnel;

import headland.simulation.Noise;
import java.util.function.DoubleBinaryOperator;

/** The ground's height above its mean slope: swells, bumps and clods, and ruts in the aisles. */
final class Terrain implements DoubleBinaryOperator {
  private static final double SWELL_HEIGHT = 0.07;
  private static final double SWELL_METRES = 14;
  private static final double BUMP_HEIGHT = 0.02;
  private static final double BUMP_METRES = 1.7;
  private static final double CLOD_HEIGHT = 0.008;
  private static final double CLOD_METRES = 0.31;

  /** Tractors turn on the headlands, which makes them this much rougher than the aisles. */
  private static final double HEADLAND_ROUGHNESS = 1.8;

  private static final double RUT_DEPTH = 0.025;
  private static final double RUT_OFFSET = 0.6;
  private static final double RUT_HALF_WIDTH = 0.3;

  private final double tunnelLength;
  private final Noise swells;
  private final Noise bumps;
  private final Noise clods;

  Terrain(double tunnelLength, Noise noise) {
    this.tunnelLength = tunnelLength;
    swells = noise.fork("swells");
    bumps = noise.fork("bumps");
    clods = noise.fork("clods");
  }

  @Override
  public double applyAsDouble(double x, double y) {
    double inside = Math.clamp(Math.min(x, tunnelLength - x) / 2, 0, 1);
    double roughness =
        BUMP_HEIGHT * bumps.smooth(x / BUMP_METRES, y / BUMP_METRES)
            + CLOD_HEIGHT * clods.smooth(x / CLOD_METRES, y / CLOD_METRES);
    double fromAisle = Math.abs(y - Farm.TUNNEL_PITCH * Math.rint(y / Farm.TUNNEL_PITCH));
    double rut = Math.max(0, 1 - Math.abs(fromAisle - RUT_OFFSET) / RUT_HALF_WIDTH);
    return SWELL_HEIGHT * swells.smooth(x / SWELL_METRES, y / SWELL_METRES)
        + roughness * (inside + HEADLAND_ROUGHNESS * (1 - inside))
        - RUT_DEPTH * rut * inside;
  }
}
