package headland.formats.trajectory;

import static java.nio.charset.StandardCharsets.UTF_8;

import headland.core.Warnings;
import headland.formats.fuzz.FuzzTarget;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

final class TrajectoryFuzzer implements FuzzTarget {
  @Override
  public List<byte[]> seeds(Path folder) {
    return Stream.of(
            "# tum\n1700000000.1 1 2 3 0 0 0 1\n1700000000.2 1.5 2 3e0 0 0 0.6 0.8\n",
            "1 0 0 0 0 1 0 0 0 0 1 0\n0 -1 0 1.5 1 0 0 2 0 0 1 -3\n",
            """
            #timestamp [ns],p_RS_R_x [m],p_RS_R_y [m],p_RS_R_z [m],q_RS_w [],q_RS_x [],q_RS_y [],q_RS_z []
            1403636580838555648,4.6,-1.7,0.7,1,0,0,0
            1403636580843555648,4.7,-1.7,0.7,0.8,0.6,0,0
            """,
            "\uFEFFSurvey 3\r\nt;x;y;z;qw;qx;qy;qz\r\n\r\n0,1;\"1,5\";2;3;1;0;0;0\r\n0,2;1,6;2;3;1;0;0;0\r\n")
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  @Override
  public void read(Path file) {
    TrajectoryFiles.read(file, new Warnings());
  }
}
