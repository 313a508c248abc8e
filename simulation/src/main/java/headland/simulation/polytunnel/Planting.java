package headland.simulation.polytunnel;

import headland.simulation.scene.Foliage;
import headland.simulation.scene.Rod;
import java.util.List;

/** One way of growing a crop in rows. */
sealed interface Planting permits Tabletops, Canes {
  /** What stays all year. */
  List<Rod> supports();

  List<Foliage> foliage(Season season);
}
