/** Packet captures as recordings: frames, then UDP datagrams, then each sensor's messages. */
package headland.formats.pcap;
