"""Prints the coordinate system that laspy finds in a LAS file, as well-known text."""

import sys

import laspy

header = laspy.read(sys.argv[1]).header
assert header.global_encoding.wkt
print(header.vlrs.get("WktCoordinateSystemVlr")[0].string)
