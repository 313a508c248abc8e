package headland.mapping.recognition;

import headland.core.places.Place;
import headland.core.places.Recogniser;
import headland.core.places.SceneScale;
import java.util.ArrayList;
import java.util.List;

/**
 * Kim and Kim's Scan Context (IROS 2018). Its grid spans the scene as the LiDAR sees it, and not a
 * street's 80 m.
 */
public final class ScanContext implements Recogniser {
  public static final String NAME = "scan-context";

  /** How many of the nearest ring keys are compared in full. */
  private static final int SHORTLIST = 100;

  private final SceneScale scale;
  private final VectorIndex ringKeys = new VectorIndex();
  private final List<PolarImage> images = new ArrayList<>();

  public ScanContext(SceneScale scale) {
    this.scale = scale;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public int scans() {
    return 1;
  }

  @Override
  public void remember(Place place) {
    PolarImage image = describe(place);
    images.add(image);
    ringKeys.add(image.ringKey());
  }

  @Override
  public int[] recall(List<Place> trail, int count) {
    PolarImage query = describe(trail.getLast());
    int[] shortlist = ringKeys.nearest(query.ringKey(), Math.max(SHORTLIST, count));
    return VectorIndex.least(shortlist, number -> query.distanceTo(images.get(number)), count);
  }

  private PolarImage describe(Place place) {
    return new PolarImage(place.scan().levelled(), scale);
  }
}
