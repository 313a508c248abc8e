/**
 * Simulated recordings with exact truth. Every random quantity is a function of a seed and an index
 * or a time, so any part of a recording can be made alone, on any thread, with the same result.
 */
package headland.simulation;
