/** Positions on the Earth, and the flat frames about them in which maps are made. */
package headland.core.geodesy;
