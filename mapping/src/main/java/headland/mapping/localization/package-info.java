/** Finds a robot in an earlier map, and follows it there. */
package headland.mapping.localization;
