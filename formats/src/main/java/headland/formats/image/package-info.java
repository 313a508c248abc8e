/** Camera frames as image files. */
package headland.formats.image;
