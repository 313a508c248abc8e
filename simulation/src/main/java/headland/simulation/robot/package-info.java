/**
 * A skid-steered robot: how it moves over the ground, and what its imperfect sensors make of that.
 * Times in seconds are true times from the start of the run.
 */
package headland.simulation.robot;
