/**
 * ROS messages, apart from the container that holds them: a container offers a {@link
 * headland.formats.ros.MessageLog}, and this package makes a recording of it.
 */
package headland.formats.ros;
