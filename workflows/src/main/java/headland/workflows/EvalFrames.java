package headland.workflows;

import headland.core.InputException;
import headland.core.geometry.Pose;
import headland.core.rig.Rig;
import headland.formats.rig.RigFiles;
import java.nio.file.Path;

/** The frames of a rig that the reference and the estimate follow. */
public record EvalFrames(Path rigFile, String referenceFrame, String estimateFrame) {
  Pose estimateFromReference() {
    Rig rig = RigFiles.read(rigFile);
    return rig.find(estimateFrame, referenceFrame)
        .orElseThrow(() ->
            new InputException(
                "%s does not link '%s' to '%s'. Choose two linked frames from: %s."
                    .formatted(
                        rigFile, referenceFrame, estimateFrame, String.join(", ", rig.frames()))));
  }
}
