/**
 * Vectors, rotations, poses and trajectories, in metres and radians. A transform is named for its
 * direction: {@code worldFromLidar} takes LiDAR points to the world.
 */
package headland.core.geometry;
