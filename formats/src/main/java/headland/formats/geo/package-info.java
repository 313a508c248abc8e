/**
 * What ties a map to the Earth: coordinate systems, files of fixes and surveyed points, and the
 * GeoTIFF and GeoJSON that a GIS opens.
 */
package headland.formats.geo;
