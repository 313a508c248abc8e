"""Prints what laspy finds in a LAS file: its header on two lines, then each point on one."""

import sys

import laspy
import numpy as np

las = laspy.read(sys.argv[1])
header = las.header
print(
    header.version, header.point_format.id, header.point_count, header.number_of_points_by_return[0]
)
print(*header.mins, *header.maxs)
columns = [las.x, las.y, las.z, las.intensity, las.return_number, las.number_of_returns]
np.savetxt(sys.stdout, np.column_stack(columns), "%.4f")
