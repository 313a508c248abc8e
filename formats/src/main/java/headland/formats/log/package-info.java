/**
 * What bags, MCAP files and ROS 2 databases have in common: messages lie in chunks, which are
 * merged by time across the files of a recording, inflated when needed, and skipped if damaged.
 */
package headland.formats.log;
