package headland.formats.ros;

import headland.core.message.Message;

/** Reads the fields that follow a message's header, or all of a message that has none. */
interface BodyReader {
  Message read(RosInput in, long time);
}
