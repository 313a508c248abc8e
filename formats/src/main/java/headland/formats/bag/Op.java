package headland.formats.bag;

/** The kinds of record in a bag, by the code in their header. */
enum Op {
  MESSAGE(2),
  BAG_HEADER(3),
  INDEX(4),
  CHUNK(5),
  CHUNK_INFO(6),
  CONNECTION(7);

  private final int code;

  Op(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
