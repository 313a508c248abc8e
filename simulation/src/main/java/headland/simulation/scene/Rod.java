package headland.simulation.scene;

import headland.core.geometry.Vec3;

/** A solid cylinder: a leg, a cane, a pot, a length of gutter or a piece of a hoop. */
public record Rod(Vec3 from, Vec3 to, double radius, double reflectance) {}
