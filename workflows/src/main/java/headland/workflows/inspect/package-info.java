/** What {@code inspect} measures in a recording: rates, clocks, phases and the quality of GNSS. */
package headland.workflows.inspect;
