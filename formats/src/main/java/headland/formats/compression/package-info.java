/** Undoes the compression of chunks and messages, within a limit on their size. */
package headland.formats.compression;
