/**
 * The report on a mapping run: one HTML page that needs no network, no script and no other file,
 * and whose size is bounded however long the run.
 */
package headland.report.map;
