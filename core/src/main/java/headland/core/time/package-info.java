/** Time is a {@code long} of nanoseconds; this package converts it and spans it. */
package headland.core.time;
