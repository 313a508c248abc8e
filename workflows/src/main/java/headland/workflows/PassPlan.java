package headland.workflows;

import headland.core.geometry.Trajectory;
import headland.core.recording.Topic;
import headland.core.time.TimeWindow;
import java.util.Optional;

/**
 * What stays the same over the passes of a recording.
 *
 * @param gnss the topic whose fixes are collected
 * @param guide the body's path by another system
 */
record PassPlan(TimeWindow window, int threads, Optional<Topic> gnss, Optional<Trajectory> guide) {}
