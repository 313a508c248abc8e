package headland.workflows;

import headland.core.clock.ClockOffset;
import headland.core.recording.Topic;
import headland.core.rig.Rig;
import headland.mapping.rigcheck.RigVerdict;
import headland.workflows.inspect.Sample;
import headland.workflows.inspect.Survey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a recording holds, and what is wrong with it.
 *
 * @param layouts how each topic is stored, where there is something to say
 * @param clocks the topics that are on another clock than the LiDAR's, or the first sensor's
 * @param mapping empty if the recording cannot be mapped
 * @param problems sentences that name each fault, and what {@code map} does about it
 */
public record Inspection(
    String recording,
    Sample sample,
    Survey survey,
    Map<Topic, String> layouts,
    Map<Topic, ClockOffset> clocks,
    Rig rig,
    Optional<Mapping> mapping,
    List<String> problems) {
  /** The sensors that {@code map} would use, and what a drive of so many seconds showed of them. */
  public record Mapping(
      ChosenSensors sensors, Optional<Topic> gnss, RigVerdict verdict, double seconds) {}

  /** Under the keys of {@code inspect --json}. */
  public Map<String, @Nullable Object> document() {
    return new InspectDocument(this).keys();
  }
}
