/**
 * What a LiDAR's beams meet: rods, ground, leaves and plastic film. All are in the site's frame,
 * whose plane z = 0 is the mean ground and whose x axis runs along the rows.
 */
package headland.simulation.scene;
