"""usage: python -m benchmark.peers.clouds BAG RESULT

What ReadTrial.java does, with `rosbags` and NumPy: each cloud becomes five float32 columns of the
points that have a return. Writes how many scans and points to the file RESULT.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rosbags.rosbag1 import Reader
from rosbags.typesys import Stores, get_typestore

CLOUD = "sensor_msgs/msg/PointCloud2"
KINDS = {6: "<u4", 7: "<f4"}
SECONDS_PER_UNIT = {"t": 1e-9, "time": 1.0}


def columns(cloud: Any) -> list[NDArray[np.float32]]:  # noqa: ANN401
    def view(name: str) -> NDArray[Any]:
        field = next(field for field in cloud.fields if field.name == name)
        count = cloud.width * cloud.height
        return np.ndarray(count, KINDS[field.datatype], cloud.data, field.offset, cloud.point_step)

    clock = next(field.name for field in cloud.fields if field.name in SECONDS_PER_UNIT)
    x, y, z, intensity, times = (view(name).copy() for name in ("x", "y", "z", "intensity", clock))
    size = np.abs(x) + np.abs(y) + np.abs(z)
    hit = (size > 0) & (size < np.inf)
    ages = (times.max() - times[hit]).astype(np.float32) * np.float32(SECONDS_PER_UNIT[clock])
    return [x[hit], y[hit], z[hit], intensity[hit], ages]


def main(bag: Path, result: Path) -> None:
    store = get_typestore(Stores.ROS1_NOETIC)
    scans = points = 0
    with Reader(bag) as reader:
        lidars = [connection for connection in reader.connections if connection.msgtype == CLOUD]
        for _, _, data in reader.messages(lidars):
            scans += 1
            points += len(columns(store.deserialize_ros1(data, CLOUD))[0])
    result.write_text(f"{scans} {points}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
