/**
 * Finds where some scans lie in an earlier map, among rows and bays that look alike. Loops,
 * localisation, extension and place recognition all search in this one way.
 */
package headland.mapping.atlas;
