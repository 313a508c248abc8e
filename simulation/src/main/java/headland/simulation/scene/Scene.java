package headland.simulation.scene;

import headland.simulation.Noise;
import java.util.List;

/**
 * Everything that a beam can meet. It never changes, so threads share it.
 *
 * @param weather decides the wind
 */
public record Scene(Rods rods, Ground ground, List<Foliage> foliage, Film film, Noise weather) {}
