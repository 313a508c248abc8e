package headland.mapping.rigcheck;

import headland.core.rig.Rig;
import java.util.List;

/**
 * The result of holding a rig against the motion.
 *
 * @param rig as declared, but for any link that was given inverted
 */
public record RigVerdict(Rig rig, ImuRepair imu, List<Finding> findings) {
  public RigVerdict {
    findings = List.copyOf(findings);
  }

  public boolean findsFault() {
    return imu.offsetNanos() != 0 || findings.stream().anyMatch(Finding::isFault);
  }

  /** Whether this part is beyond repair. */
  public boolean condemns(Finding.Part part) {
    return findings.stream()
        .anyMatch(f -> f.part() == part && f.outcome() == Finding.Outcome.WRONG);
  }
}
