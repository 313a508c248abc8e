package headland.mapping.map;

/** Where submaps wait, usually a file: a sequence of values that grows at its end. */
public interface SubmapStore {
  /** Adds the first {@code count} values. */
  void append(short[] values, int count);

  /** Copies {@code count} values, from {@code position} in the sequence, to the array's start. */
  void read(long position, short[] values, int count);
}
