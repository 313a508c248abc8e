/** The ROS 1 bag, format 2.0: its records and its index, read and written. */
package headland.formats.bag;
