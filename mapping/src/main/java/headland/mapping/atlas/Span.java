package headland.mapping.atlas;

import java.util.stream.IntStream;

/** The consecutive views of an atlas that make one patch: from {@code first} up to {@code end}. */
public record Span(int first, int end) {
  public IntStream views() {
    return IntStream.range(first, end);
  }

  public int middle() {
    return (first + end) / 2;
  }
}
