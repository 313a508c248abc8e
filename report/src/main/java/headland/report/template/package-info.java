/** Fills the HTML and SVG templates that lie among this module's resources. */
package headland.report.template;
