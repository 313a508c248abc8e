/** Takes a known motion out of whole scans. */
package headland.core.deskew;
