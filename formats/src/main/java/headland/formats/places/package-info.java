/** The files of place recognition: row labels, descriptors and trained models. */
package headland.formats.places;
