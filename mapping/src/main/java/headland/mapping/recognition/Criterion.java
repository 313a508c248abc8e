package headland.mapping.recognition;

import headland.core.places.Keyframe;

/**
 * When a retrieved keyframe is right.
 *
 * @param metres how far it may truly be from the query
 * @param sameRow whether it must also have the query's label. All that is outside rows has one.
 */
public record Criterion(int metres, boolean sameRow) {
  boolean accepts(Keyframe query, Keyframe found) {
    return (!sameRow || query.row() == found.row()) && query.distanceTo(found) <= metres;
  }
}
