package headland.mapping.map;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;

/** One cube of the finished map, with its points in metres from {@code origin}. */
public record MapTile(Cloud points, Vec3 origin) {}
