/**
 * Repairs the times of a recording: puts every sensor on one clock, and each one's messages in
 * order. Record time is only a witness, since it includes latency and may be that of a replay.
 */
package headland.core.clock;
