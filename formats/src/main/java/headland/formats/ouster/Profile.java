package headland.formats.ouster;

import headland.formats.MalformedException;
import java.util.List;

/**
 * How a {@code udp_profile_lidar} stores what one beam measured.
 *
 * @param rangeMask the bits of a 32-bit word that hold a range
 * @param strengthMask likewise for the signal, or the reflectivity where the profile has no signal
 * @param echoes one for each return
 */
record Profile(
    int pixelBytes, int rangeMask, float metresPerUnit, int strengthMask, List<Echo> echoes) {
  /** The offsets, within a pixel, of one return's values. */
  record Echo(int range, int strength) {}

  static final String LEGACY = "LEGACY";

  static Profile named(String name) {
    Echo single = new Echo(0, 6);
    Echo[] dual = {new Echo(0, 8), new Echo(4, 10)};
    return switch (name) {
      case LEGACY -> new Profile(12, 0xfffff, 0.001f, 0xffff, List.of(single));
      case "RNG19_RFL8_SIG16_NIR16", "RNG19_RFL8_SIG16_NIR16_ZONE16" -> full(12, single);
      case "RNG19_RFL8_SIG16_NIR16_RGB16" -> full(16, new Echo(0, 4));
      case "RNG19_RFL8_SIG16_NIR16_DUAL", "RNG19_RFL8_SIG16_ZONE16_DUAL" -> full(16, dual);
      case "FIVE_WORD_PIXEL", "RNG19_RFL8_SIG16_NIR16_RGB16_DUAL" -> full(20, dual);
      case "RNG15_RFL8_NIR8", "RNG15_RFL8_WIN8" -> lowRate(4, new Echo(0, 2));
      case "RNG15_RFL8_NIR8_ZONE16" -> lowRate(8, new Echo(0, 2));
      case "RNG15_RFL8_NIR8_DUAL", "FUSA_RNG15_RFL8_NIR8_DUAL" ->
          lowRate(8, new Echo(0, 2), new Echo(4, 6));
      default -> throw new MalformedException("it has the unknown udp_profile_lidar " + name);
    };
  }

  private static Profile full(int pixelBytes, Echo... echoes) {
    return new Profile(pixelBytes, 0x7ffff, 0.001f, 0xffff, List.of(echoes));
  }

  private static Profile lowRate(int pixelBytes, Echo... echoes) {
    return new Profile(pixelBytes, 0x7fff, 0.008f, 0xff, List.of(echoes));
  }
}
