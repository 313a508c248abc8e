/** The ROS 1 bag, format 2.0: read through its index, and written with one. */
package headland.formats.bag;
