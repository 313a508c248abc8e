package headland.formats.nmea;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;

import headland.formats.fuzz.RecordingTarget;
import java.nio.file.Path;
import java.util.List;

final class NmeaFuzzer implements RecordingTarget {
  private static final List<String> SENTENCES =
      List.of(
          "GPGGA,235958,,,,,0,00,,,M,,M,,",
          NmeaLogTest.gga("235959.5", 4),
          "GPGSA,A,2,02,,,,,,,26,,29,,35,4.5,4.4,1.0",
          "GNGST,235959.5,0.8,,,,0.88,0.79,2.68",
          "VNYMR,-134.0,-0.4,-0.8,-0.1,+0.1,+0.3,-0.07,+0.16,-9.9,-0.01,+0.01,+0.01",
          "GPRMC,000000,A,3345.1,S,07030.2,W,0,0,020224,,,R",
          "GNZDA,000001,02,02,2024,00,00");

  /** Without checksums, a changed field gets as far as being parsed. */
  @Override
  public List<byte[]> seeds(Path folder) {
    return List.of(
        SENTENCES.stream().map(NmeaLogTest::framed).collect(joining("\r\n")).getBytes(US_ASCII),
        ("$" + String.join("\n$", SENTENCES)).getBytes(US_ASCII));
  }
}
