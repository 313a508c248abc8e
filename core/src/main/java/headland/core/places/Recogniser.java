package headland.core.places;

import java.util.List;

/** Says which of the places that it remembers a robot has come to. Used by one thread at a time. */
public interface Recogniser {
  /** In lower case with hyphens, as in the results. */
  String name();

  /** How many keyframes a query may use. With one, it uses that keyframe's own scan alone. */
  int scans();

  /** Adds to the database, whose places are numbered from zero in the order driven. */
  void remember(Place place);

  /**
   * The numbers of up to {@code count} remembered places, the likeliest first.
   *
   * @param trail up to {@link #scans} consecutive places that end at the query. Their world need
   *     not be that of the database.
   */
  int[] recall(List<Place> trail, int count);
}
