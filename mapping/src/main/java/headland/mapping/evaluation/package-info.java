/**
 * Scores an estimated trajectory against a reference: pair the poses in time, align them, then
 * measure the absolute (ATE) and relative (RPE) errors.
 */
package headland.mapping.evaluation;
