package headland.core.message;

/** One frame of a camera, as the bytes that were recorded. Nothing is decoded until asked for. */
public sealed interface Image extends Message permits CompressedImage, RawImage {
  @Override
  Image at(long time);
}
