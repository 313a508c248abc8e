/**
 * Point clouds as bytes: the decoder of declared fields that files and messages share, folders of
 * KITTI, PCD and PLY scans, and the writers of maps.
 */
package headland.formats.cloud;
