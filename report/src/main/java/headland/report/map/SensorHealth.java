package headland.report.map;

import headland.core.recording.Topic;

/**
 * How steadily one sensor's messages came.
 *
 * @param messages those that the run read
 * @param gaps the pauses in which at least one message is missing
 * @param delaySeconds the mean time from a message's stamp to its recording: its latency, plus any
 *     offset between the sensor's clock and the recorder's
 */
public record SensorHealth(
    Topic topic,
    long messages,
    double hertz,
    int gaps,
    double longestIntervalSeconds,
    double delaySeconds) {}
