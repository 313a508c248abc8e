package headland.learning;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDManager;
import ai.djl.pytorch.jni.JniUtils;

/** The one way to the runtime, which may neither report its use nor download anything. */
final class Torch {
  private Torch() {}

  /** Starts PyTorch on the CPU. Closing the manager frees every array that was made through it. */
  static NDManager open(int threads) {
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("ai.djl.offline", "true");
    Engine engine = Engine.getEngine("PyTorch");
    JniUtils.setNumThreads(threads);
    return engine.newBaseManager(Device.cpu());
  }
}
