package headland.formats.pcap;

import java.nio.ByteBuffer;

/**
 * What a network interface received.
 *
 * @param linkType as tcpdump numbers them
 * @param bytes in network order, from index zero. They last only until the next frame is read.
 */
record Frame(long time, int linkType, ByteBuffer bytes) {}
