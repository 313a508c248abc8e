/** The PNG encoding that reports and exports share. */
package headland.core.image;
