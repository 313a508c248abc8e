/** Calibration files in the styles of Kalibr and HortiMulti, and how they complete a recording. */
package headland.formats.rig;
