/** The file in which a map keeps what later runs need. docs/localization.md gives its layout. */
package headland.formats.atlas;
