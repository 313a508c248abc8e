/**
 * Builds the point-cloud map from scans that have poses. Returns are averaged per voxel in submaps,
 * which wait in a store until the trajectory is final and are then merged one tile at a time.
 * Inside this package, lengths are in voxels unless a name says metres.
 */
package headland.mapping.map;
