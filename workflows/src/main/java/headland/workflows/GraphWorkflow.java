package headland.workflows;

import headland.core.InputException;
import headland.core.geometry.Pose;
import headland.core.graph.Loss;
import headland.core.graph.pose.PoseGraph;
import headland.core.graph.pose.PoseGraphSolver;
import headland.core.time.Nanos;
import headland.formats.g2o.G2oFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Optimises a pose graph from one g2o file into another.
 *
 * @param kernel for the edges that are loops; the others always count in full
 */
public record GraphWorkflow(Loss.Kernel kernel, int threads) {
  /** A sound residual of three numbers, or of six, is longer once in a hundred times. */
  private static final double PLANAR_SIGMAS = 3.37;

  private static final double SPATIAL_SIGMAS = 4.1;

  /** The output is replaced only once it is whole. */
  public GraphResult run(Path input, Path output) {
    G2oFile file = G2oFile.read(input);
    PoseGraph graph = file.graph();
    try {
      if (Files.exists(output) && Files.isSameFile(input, output)) {
        throw new InputException(
            output + " is the input, which is never changed. Choose another file.");
      }
      OutputFile result = new OutputFile(output);
      double width = graph.isPlanar() ? PLANAR_SIGMAS : SPATIAL_SIGMAS;
      long started = System.nanoTime();
      PoseGraphSolver.Result solved =
          new PoseGraphSolver(new Loss(kernel, width), threads).solve(graph);
      double seconds = Nanos.toSeconds(System.nanoTime() - started);
      result.write(aside -> write(file, solved.poses(), aside));
      return new GraphResult(file, kernel, width, solved, seconds);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write " + output, e);
    }
  }

  private static void write(G2oFile file, List<Pose> poses, Path path) throws IOException {
    try (Writer out = Files.newBufferedWriter(path)) {
      file.write(poses, out);
    }
  }
}
