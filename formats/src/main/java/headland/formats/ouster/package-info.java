/** Ouster's LiDAR and IMU packets, with the metadata that describes them, in any container. */
package headland.formats.ouster;
