/**
 * Line charts as SVG, for a page or a file of their own. Their size is bounded however many values
 * they are given, and all text in them is escaped.
 */
package headland.report.plot;
