/**
 * A soft-fruit farm and a robot like those of the HortiMulti data set. Start from {@link
 * headland.simulation.polytunnel.PolytunnelRecording}.
 */
package headland.simulation.polytunnel;
