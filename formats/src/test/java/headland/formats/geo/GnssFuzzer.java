package headland.formats.geo;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.Warnings;
import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

final class GnssFuzzer implements FuzzTarget {
  private final Optional<Crs> crs = Optional.of(Crs.named("27700"));

  @Override
  public List<byte[]> seeds(Path folder) {
    return Stream.of(
            "time,status,latitude,longitude,height,cov_ee,cov_nn,cov_uu\n1.5,no_fix,,,,,,\n2.5,rtk_fixed,51.5,-2.25,100,1,1,4\n",
            "Run 3\r\nDate;Time;Lat;Lon;Alt [mm];Quality;hAcc\r\n2023-11-14;22:13:20,25+01:00;51°30'N;-2,25;100500;4;0,02\r\n",
            "# sec nanosec easting northing z status\n1 5 498000.1 376000.2 9 0\n2 5 498001 376001 9 2\n",
            "%time,field.header.stamp,field.latitude,field.longitude\n5,0,51,2\n6,0,51,2\n7,0,51,2\n",
            "$GPGGA,235959.00,5130.000,N,00215.000,W,4,12,0.8,50.5,M,50.0,M,,\n")
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  @Override
  public void read(Path file) {
    GnssFiles.read(file, crs, 1_700_000_000_000_000_000L, new Warnings());
  }
}
