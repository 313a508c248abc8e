/**
 * Point clouds as bytes: the decoder of declared fields that files and messages share, folders of
 * scans, the reader of LAS and LAZ files of any size, and the writers of maps.
 */
package headland.formats.cloud;
