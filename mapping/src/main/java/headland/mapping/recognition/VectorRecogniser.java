package headland.mapping.recognition;

import headland.core.places.Descriptors;
import headland.core.places.Place;
import headland.core.places.Recogniser;
import java.util.List;

/** Ranks places by the Euclidean distance between descriptors that were computed elsewhere. */
public final class VectorRecogniser implements Recogniser {
  private final String name;
  private final Descriptors database;
  private final Descriptors queries;
  private final VectorIndex index = new VectorIndex();

  /** For one recording against itself, {@code database} and {@code queries} are the same. */
  public VectorRecogniser(String name, Descriptors database, Descriptors queries) {
    this.name = name;
    this.database = database;
    this.queries = queries;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int scans() {
    return 1;
  }

  @Override
  public void remember(Place place) {
    index.add(database.of(place));
  }

  @Override
  public int[] recall(List<Place> trail, int count) {
    return index.nearest(queries.of(trail.getLast()), count);
  }
}
