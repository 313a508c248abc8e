package headland.formats.bag;

import headland.formats.MalformedException;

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

  static Op of(int code) {
    for (Op op : values()) {
      if (op.code == code) {
        return op;
      }
    }
    throw new MalformedException("a record is of no known kind");
  }

  int code() {
    return code;
  }
}
