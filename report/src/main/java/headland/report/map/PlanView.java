package headland.report.map;

import headland.core.cloud.Cloud;
import headland.core.geometry.Vec3;
import java.util.List;

/**
 * The map from above. Each pixel notes which of 64 layers hold a point, so that the roof can be
 * found and cut away after one pass over the map. Layers count from the height of the path nearby,
 * and so follow a slope.
 */
final class PlanView {
  /** The layer in which the path lies; those below reach the ground under any robot. */
  static final int PATH_LAYER = 24;

  /** The path's height is worked out once for each patch of this many pixels a side. */
  private static final int PATCH = 16;

  /** Enough of the path to follow the lie of the land. */
  private static final int PATH_SAMPLES = 200;

  /** Reaches a hoop from most places in a tunnel, and stays within the margin around the path. */
  private static final double NEAR_METRES = 0.75;

  private final Canvas canvas;
  private final double layerMetres;
  private final long[] layers;
  private final int patchesPerRow;
  private final float[] pathHeights;

  PlanView(Canvas canvas, double layerMetres, List<Vec3> path) {
    this.canvas = canvas;
    this.layerMetres = layerMetres;
    layers = new long[canvas.pixels()];
    patchesPerRow = Math.ceilDiv(canvas.width(), PATCH);
    pathHeights = new float[patchesPerRow * Math.ceilDiv(canvas.height(), PATCH)];
    Vec3[] samples = new Vec3[Math.min(PATH_SAMPLES, path.size())];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = path.get((int) ((long) i * path.size() / samples.length));
    }
    double side = PATCH * canvas.metresPerPixel();
    for (int patch = 0; patch < pathHeights.length; patch++) {
      int row = patch / patchesPerRow;
      double x = canvas.left() + (patch % patchesPerRow + 0.5) * side;
      pathHeights[patch] = heightNear(samples, x, canvas.top() - (row + 0.5) * side);
    }
  }

  Canvas canvas() {
    return canvas;
  }

  double layerMetres() {
    return layerMetres;
  }

  /** For each pixel, a bit for each layer that holds a point. */
  long[] layers() {
    return layers;
  }

  /** The layers that hold a point a little before or after a position on the path. */
  long layersAround(Vec3 position) {
    int centre = canvas.pixelAt(position.x(), position.y());
    int reach = (int) (NEAR_METRES / canvas.metresPerPixel());
    long found = 0;
    for (int row = -1; row <= 1; row++) {
      for (int column = -reach; column <= reach; column++) {
        found |= layers[centre + row * canvas.width() + column];
      }
    }
    return found;
  }

  void add(Cloud points) {
    float perPixel = (float) (1 / canvas.metresPerPixel());
    float perLayer = (float) (1 / layerMetres);
    float left = (float) canvas.left();
    float top = (float) canvas.top();
    for (int i = 0; i < points.size(); i++) {
      float column = (points.x()[i] - left) * perPixel;
      float row = (top - points.y()[i]) * perPixel;
      if (column >= 0 && column < canvas.width() && row >= 0 && row < canvas.height()) {
        int x = (int) column;
        int y = (int) row;
        float base = pathHeights[y / PATCH * patchesPerRow + x / PATCH];
        int layer = (int) ((points.z()[i] - base) * perLayer + PATH_LAYER + 0.5f);
        layers[y * canvas.width() + x] |= 1L << Math.clamp(layer, 0, Long.SIZE - 1);
      }
    }
  }

  /** Colours each pixel by its highest point under the cut. */
  String png(Storey storey) {
    byte[] shadeOfTop = new byte[Long.SIZE + 1];
    for (int layer = 0; layer < Long.SIZE; layer++) {
      shadeOfTop[layer + 1] = Ramp.shade(storey.share(layer));
    }
    long shown = storey.shownLayers();
    byte[] shades = new byte[layers.length];
    for (int pixel = 0; pixel < layers.length; pixel++) {
      shades[pixel] = shadeOfTop[Long.SIZE - Long.numberOfLeadingZeros(layers[pixel] & shown)];
    }
    return Ramp.HEIGHT.png(canvas, withoutPinholes(shades));
  }

  /** Voxels and pixels do not line up, which leaves empty pixels inside a whole surface. */
  private byte[] withoutPinholes(byte[] shades) {
    byte[] filled = shades.clone();
    int width = canvas.width();
    for (int pixel = width; pixel < shades.length - width; pixel++) {
      if (shades[pixel] == 0) {
        int across = Math.min(shades[pixel - 1], shades[pixel + 1]);
        filled[pixel] =
            (byte) (across > 0 ? across : Math.min(shades[pixel - width], shades[pixel + width]));
      }
    }
    return filled;
  }

  /** The mean height of the path, weighted steeply towards its nearest part. */
  private static float heightNear(Vec3[] path, double x, double y) {
    double sum = 0;
    double weights = 0;
    for (Vec3 point : path) {
      double squared = 1 + (point.x() - x) * (point.x() - x) + (point.y() - y) * (point.y() - y);
      double weight = 1 / (squared * squared * squared);
      sum += weight * point.z();
      weights += weight;
    }
    return (float) (sum / weights);
  }
}
