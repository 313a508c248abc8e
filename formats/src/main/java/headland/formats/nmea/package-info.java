/** NMEA 0183 sentences as satellite fixes, VectorNav's as IMU readings, and logs of both. */
package headland.formats.nmea;
