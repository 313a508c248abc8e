"""Prints each GGA of a log as pynmea2 reads it.

A line has the UTC time in microseconds (from 1970-01-01 if no RMC dates it), the quality, latitude,
longitude, ellipsoidal height, and the deviations east, north and up of that instant's GST.
"""

import sys
from datetime import date, datetime
from pathlib import Path

import pynmea2

lines = Path(sys.argv[1]).read_text().splitlines()
sentences = [
    pynmea2.parse(line, check=True) for line in lines if line[3:6] in ("GGA", "RMC", "GST")
]
dates = {s.timestamp: s.datestamp for s in sentences if s.sentence_type == "RMC"}
errors = {s.timestamp: s for s in sentences if s.sentence_type == "GST"}
for fix in (s for s in sentences if s.sentence_type == "GGA"):
    instant = datetime.combine(dates.get(fix.timestamp, date(1970, 1, 1)), fix.timestamp)
    gst = errors.get(fix.timestamp)
    east_north_up = [0, 0, 0]
    if gst:
        east_north_up = [gst.std_dev_longitude, gst.std_dev_latitude, gst.std_dev_altitude]
    height = "NaN" if fix.altitude is None else fix.altitude + float(fix.geo_sep)
    micros = round(instant.timestamp() * 1e6)
    print(micros, fix.gps_qual, fix.latitude, fix.longitude, height, *east_north_up)
