package headland.mapping.atlas;

/** What one kind of detail says of whether two patches show the same place. */
enum Testimony {
  DIFFERS,

  /** There is too little of it, or it is in between. */
  SILENT,
  AGREES
}
