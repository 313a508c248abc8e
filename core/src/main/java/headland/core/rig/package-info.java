/** Where the sensors sit on the robot. */
package headland.core.rig;
