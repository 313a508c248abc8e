/** Point clouds, held as columns of {@code float} in a local frame. */
package headland.core.cloud;
