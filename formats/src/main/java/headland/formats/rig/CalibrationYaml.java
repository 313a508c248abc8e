package headland.formats.rig;

import headland.core.geometry.Mat3;
import headland.core.geometry.Pose;
import headland.core.geometry.Vec3;
import headland.formats.MalformedException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * The transforms and topics in a calibration file. It is read as a tree of nodes and never as maps,
 * because a key that is repeated must keep both of its values.
 */
final class CalibrationYaml {
  /** Passes a rotation typed to two decimals, and fails a scale, a shear or a wrong digit. */
  private static final double RIGID_TOLERANCE = 0.02;

  /** Ten times a large rig's. Each key is compared with every other, to find its two frames. */
  private static final int MAX_TRANSFORMS = 200;

  private static final int MAX_KEY_LENGTH = 200;

  /**
   * One matrix.
   *
   * @param section the top-level key that it stands under; empty if it is at the top itself
   * @param pair its key without the {@code T_}
   */
  record Transform(String section, String pair, Pose pose) {}

  private final List<Transform> transforms = new ArrayList<>();
  private final Map<String, String> sectionsByTopic = new LinkedHashMap<>();

  CalibrationYaml(String text) {
    // OpenCV's "%YAML:1.0" and HortiMulti's comments are not YAML. Lines keep their numbers.
    String yaml = text.replaceAll("(?m)(^\uFEFF?|[ \\t])%.*$", "");
    LoaderOptions options = new LoaderOptions();
    options.setTagInspector(_ -> true); // Such as !!opencv-matrix. No object is ever made of one.
    try {
      ParserImpl parser = new ParserImpl(new StreamReader(yaml), options);
      for (Composer documents = new Composer(parser, new Resolver(), options);
          documents.checkNode(); ) {
        collect("", documents.getNode());
      }
    } catch (MarkedYAMLException e) {
      throw new MalformedException(
          "line " + (e.getProblemMark().getLine() + 1) + " is not YAML (" + e.getProblem() + ")");
    } catch (YAMLException | IllegalArgumentException e) {
      throw new MalformedException("it is not YAML (" + e.getMessage() + ")");
    }
  }

  List<Transform> transforms() {
    return transforms;
  }

  /** For each {@code rostopic}, the section that it stands in. */
  Map<String, String> sectionsByTopic() {
    return sectionsByTopic;
  }

  private void collect(String section, @Nullable Node node) {
    if (!(node instanceof MappingNode mapping)) {
      return;
    }
    for (NodeTuple entry : mapping.getValue()) {
      String key = text(entry.getKeyNode());
      Node value = entry.getValueNode();
      if (key.startsWith("T_")) {
        if (transforms.size() == MAX_TRANSFORMS || key.length() > MAX_KEY_LENGTH) {
          throw new MalformedException(
              "it has over %s transforms, or a key of over %s characters"
                  .formatted(MAX_TRANSFORMS, MAX_KEY_LENGTH));
        }
        transforms.add(new Transform(section, key.substring(2), pose(key, value)));
      } else if (key.equals("rostopic")) {
        sectionsByTopic.put(text(value), section);
      } else if (section.isEmpty() && !key.isEmpty()) {
        collect(key, value);
      }
    }
  }

  private static Pose pose(String key, Node matrix) {
    String where = key + " on line " + (matrix.getStartMark().getLine() + 1);
    double[] m = cells(matrix).stream().mapToDouble(cell -> number(where, cell)).toArray();
    if (m.length != 12 && m.length != 16) {
      throw new MalformedException(where + " has " + m.length + " numbers, not 4 rows of 4");
    }
    Mat3 rotation = new Mat3(Vec3.of(m, 0), Vec3.of(m, 4), Vec3.of(m, 8));
    Mat3 error = rotation.times(rotation.transpose()).minus(Mat3.IDENTITY);
    if (m.length == 16 && Vec3.of(m, 12).norm() + Math.abs(m[15] - 1) > 1e-6) {
      throw new MalformedException(where + " is not rigid: its last row is not 0, 0, 0, 1");
    } else if (Math.sqrt(error.times(error).trace()) > RIGID_TOLERANCE) {
      throw new MalformedException(where + " is not rigid: it scales or shears");
    } else if (rotation.determinant() < 0) {
      throw new MalformedException(where + " is not rigid: it mirrors");
    }
    return Pose.fromRows(m);
  }

  /** Of a list of rows, a flat list, or OpenCV's mapping with a flat list as its data. */
  private static List<Node> cells(Node matrix) {
    List<Node> items = items(matrix);
    if (matrix instanceof MappingNode mapping) {
      for (NodeTuple entry : mapping.getValue()) {
        if (text(entry.getKeyNode()).equals("data")) {
          items = items(entry.getValueNode());
        }
      }
    }
    List<Node> cells = new ArrayList<>();
    for (Node item : items) {
      cells.addAll(item instanceof SequenceNode ? items(item) : List.of(item));
    }
    return cells;
  }

  private static List<Node> items(Node node) {
    return node instanceof SequenceNode sequence ? sequence.getValue() : List.of();
  }

  private static double number(String where, Node cell) {
    double value;
    try {
      value = Double.parseDouble(text(cell));
    } catch (NumberFormatException e) {
      value = Double.NaN;
    }
    if (!Double.isFinite(value)) {
      throw new MalformedException(where + " holds '" + text(cell) + "', which is no number");
    }
    return value;
  }

  private static String text(Node node) {
    return node instanceof ScalarNode scalar ? scalar.getValue() : "";
  }
}
