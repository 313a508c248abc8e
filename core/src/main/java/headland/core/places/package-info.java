/** What the place recognisers of all modules have in common. */
package headland.core.places;
