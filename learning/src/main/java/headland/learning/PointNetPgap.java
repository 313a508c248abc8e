package headland.learning;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import headland.core.places.DescriptorNetwork;
import headland.core.places.Descriptors;
import headland.core.places.Keyframe;
import headland.core.places.Place;
import headland.core.places.SceneScale;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;

/**
 * PointNetPGAP (Barros and others, RA-L 2024), the best recogniser of HortiMulti's comparison.
 * PyTorch's seed and gradient mode are global: use it from one thread at a time.
 */
public final class PointNetPgap implements DescriptorNetwork {
  @Override
  public String name() {
    return "pointnet-pgap";
  }

  @Override
  public Trained train(List<Keyframe> keyframes, Schedule schedule, DoubleConsumer progress) {
    float radius =
        (float) SceneScale.of(keyframes.stream().map(Keyframe::place).toList()).radiusMetres();
    Batches batches = new Batches(keyframes, radius, schedule.seed());
    try (NDManager manager = Torch.open(schedule.threads())) {
      manager.getEngine().setRandomSeed(schedule.seed());
      PgapLayers layers = new PgapLayers(manager);
      Training training = new Training(manager, layers, batches.classes(), schedule.steps());
      double[] losses = new double[schedule.steps()];
      for (int step = 0; step < losses.length; step++) {
        losses[step] = training.step(batches.next());
        progress.accept((step + 1.0) / losses.length);
      }
      return new Trained(new Model(name(), radius, layers.weights()), losses);
    }
  }

  @Override
  public Descriptors describe(
      Model model, List<Place> places, int threads, DoubleConsumer progress) {
    NavigableMap<Long, float[]> descriptors = new TreeMap<>();
    try (NDManager manager = Torch.open(threads)) {
      PgapLayers layers = new PgapLayers(manager);
      layers.load(model.weights());
      for (Place place : places) {
        NetworkScan scan = NetworkScan.of(place, model.radiusMetres());
        try (NDManager arrays = manager.newSubManager()) {
          NDArray points = arrays.create(scan.xyz(), new Shape(1, scan.size(), 3));
          descriptors.put(place.scan().time(), layers.describe(points, false).toFloatArray());
        }
        progress.accept((double) descriptors.size() / places.size());
      }
    }
    return new Descriptors(name(), descriptors);
  }
}
