/** The one interface behind which every bag, scan folder and simulation is read. */
package headland.core.recording;
