/** The jobs of {@code headland places}: scoring recognisers, training one, exporting keyframes. */
package headland.workflows.places;
