package headland.mapping.evaluation;

import headland.core.Warnings;
import headland.core.geometry.Mat3;
import headland.core.geometry.NearestRotation;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Reasons why an evaluation's figures may not mean what they seem to.
 *
 * @param leverArm an offset between the two sensors that explains most of the ATE
 * @param bodyRotation a constant turn between the two bodies' axes
 * @param straight whether the path is so straight that the alignment's roll about it is a guess
 */
public record Diagnosis(
    Optional<LeverArm> leverArm, Optional<Rotation> bodyRotation, boolean straight) {
  /** Less than this could be a fault of the estimate; more comes from axes that differ. */
  private static final double MIN_BODY_ANGLE = Math.toRadians(10);

  /** A constant turn must take away this share of the rotation error. */
  private static final double MIN_EXPLAINED = 0.7;

  /** A path is straight if it strays from a line by less than this share of its length. */
  private static final double MAX_STRAY = 0.005;

  public static Diagnosis of(Evaluation evaluation) {
    Alignment alignment = evaluation.settings().alignment();
    boolean straight =
        (alignment == Alignment.SE3 || alignment == Alignment.SIM3)
            && isStraight(evaluation.pairs());
    return new Diagnosis(
        LeverArm.find(evaluation),
        straight ? Optional.empty() : bodyRotation(evaluation),
        straight);
  }

  /** Puts each finding into words. */
  public void explain(Warnings warnings) {
    leverArm.ifPresent(found -> warnings.add(describe(found)));
    bodyRotation.ifPresent(turn ->
        warnings.add(
            String.format(
                Locale.ROOT,
                "The two bodies' axes differ by a constant %.0f degrees, which inflates the RPE"
                    + " and the rotation errors. Check each file's quaternion order, or give"
                    + " --rig with --reference-frame and --estimate-frame",
                Math.toDegrees(turn.angle()))));
    if (straight) {
      warnings.add(
          "The path is nearly straight, so positions hardly fix the alignment's roll about it."
              + " Only the rotation ATE is affected; --align yaw or origin avoids that");
    }
  }

  private static String describe(LeverArm found) {
    return String.format(
        Locale.ROOT,
        "The errors look like a constant lever arm of (%.3f, %.3f, %.3f) m in the reference's body"
            + " frame; without it the ATE would be %.4f m. If the files follow different sensors,"
            + " give --rig with --reference-frame and --estimate-frame. At a steady speed, a clock"
            + " offset looks the same",
        found.arm().x(),
        found.arm().y(),
        found.arm().z(),
        found.ateWithout());
  }

  private static Optional<Rotation> bodyRotation(Evaluation evaluation) {
    double before = evaluation.ate().rotation().rmse();
    if (before < MIN_BODY_ANGLE) {
      return Optional.empty();
    }
    PosePairs pairs = evaluation.pairs();
    Rotation[] turns = new Rotation[pairs.size()];
    Mat3 sum = Mat3.ZERO;
    for (int i = 0; i < turns.length; i++) {
      turns[i] =
          pairs.reference().pose(i).rotation().inverse().times(pairs.estimate().pose(i).rotation());
      sum = sum.plus(turns[i].matrix());
    }
    Rotation mean = NearestRotation.to(sum);
    double[] rest =
        Arrays.stream(turns).mapToDouble(turn -> mean.inverse().times(turn).angle()).toArray();
    return Statistics.of(rest).rmse() < (1 - MIN_EXPLAINED) * before
        ? Optional.of(mean)
        : Optional.empty();
  }

  private static boolean isStraight(PosePairs pairs) {
    Vec3 start = pairs.reference().pose(0).translation();
    List<Vec3> offsets =
        pairs.reference().poses().stream().map(p -> p.pose().translation().minus(start)).toList();
    Vec3 farthest = Collections.max(offsets, Comparator.comparingDouble(Vec3::norm));
    Vec3 along = farthest.unit();
    return offsets.stream()
        .allMatch(offset -> offset.cross(along).norm() < MAX_STRAY * farthest.norm());
  }
}
