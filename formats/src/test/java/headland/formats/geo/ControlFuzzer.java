package headland.formats.geo;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.Warnings;
import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

final class ControlFuzzer implements FuzzTarget {
  private final Optional<Crs> crs = Optional.of(Crs.named("27700"));

  @Override
  public List<byte[]> seeds(Path folder) {
    return Stream.of(
            "name,latitude,longitude,altitude,sigma,time\nA,51.5,-2.25,100,0.01,1700000000.5\nB,51.501,-2.25,101,,1700000100\n",
            "Id;E;N;H;Time;map_x;map_y;map_z\r\n1;498000,1;376000;9;;1;2;3\r\n2;498010;376000;9;2023-11-14T22:13:20Z\r\n")
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  @Override
  public void read(Path file) {
    ControlFile.read(file, crs, new Warnings());
  }
}
