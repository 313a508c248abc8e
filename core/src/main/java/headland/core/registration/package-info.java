/**
 * Aligning a scan with a map of voxel statistics. {@link headland.core.registration.SurfelMap} is
 * the map, {@link headland.core.registration.Registration} the solver, and {@link
 * headland.core.registration.PoseSearch} finds a start when the prediction is far off.
 */
package headland.core.registration;
