package headland.core.recording;

import java.util.OptionalLong;

/**
 * The times of one message as it is stored.
 *
 * @param header as it stands, and so not always a scan's last point; empty if the type has none
 */
public record Stamp(Topic topic, long recordTime, OptionalLong header) {}
