/** Place recognisers, and HortiMulti's protocol for scoring them. */
package headland.mapping.recognition;
