package headland.simulation.polytunnel;

import headland.core.InputException;

/**
 * Everything that decides a simulated run.
 *
 * @param length of one lap, in metres
 * @param laps how often the route is driven; every second lap retraces it backwards
 * @param movingStart whether the robot is at speed from the first message; else it stands for 3 s
 * @param seed decides the farm, and with the season the driving, the wind and the sensors' errors
 */
public record PolytunnelSettings(
    Crop crop,
    Season season,
    Lidars lidars,
    double length,
    int laps,
    boolean movingStart,
    long seed) {

  /** One tunnel and the start of the next, like HortiMulti's shortest benchmark sequence. */
  public static final PolytunnelSettings DEFAULT =
      new PolytunnelSettings(Crop.STRAWBERRY, Season.JUNE, Lidars.OUSTER, 230, 1, false, 1);

  private static final int MIN_LENGTH = 1;

  /** More than a day's driving. */
  private static final int MAX_TOTAL_LENGTH = 100_000;

  public PolytunnelSettings {
    if (!(length >= MIN_LENGTH) || laps < 1 || length * laps > MAX_TOTAL_LENGTH) {
      throw new InputException(
          "Cannot simulate %d lap(s) of %s m. Give one or more laps of at least %d m, and at most %d m in all."
              .formatted(laps, length, MIN_LENGTH, MAX_TOTAL_LENGTH));
    }
  }

  public PolytunnelSettings withCrop(Crop crop) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }

  public PolytunnelSettings withSeason(Season season) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }

  public PolytunnelSettings withLidars(Lidars lidars) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }

  public PolytunnelSettings withLength(double length) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }

  public PolytunnelSettings withLaps(int laps) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }

  public PolytunnelSettings withMovingStart(boolean movingStart) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }

  public PolytunnelSettings withSeed(long seed) {
    return new PolytunnelSettings(crop, season, lidars, length, laps, movingStart, seed);
  }
}
