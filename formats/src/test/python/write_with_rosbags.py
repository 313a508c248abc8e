"""Writes one sweep in every vendor's layout, a topic each, as none.bag, bz2.bag and lz4.bag.

Point i of 4000 is at (1 + i/8, -i/16, i%16 - 0.5), has intensity i%200, and is measured
i * 25 us after START. Every tenth point, the last among them, has no return.
"""

# rosbags makes its message classes at run time, so they have no static type.
# ruff: noqa: ANN401

import sys
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rosbags.rosbag1 import Writer
from rosbags.typesys import Stores, get_typestore

START = 1_700_000_000_123_456_000
INDEX = np.arange(4000)
NANOS = INDEX * 25_000
END = START + int(NANOS[-1])
NO_RETURN = INDEX % 10 == 9
DATATYPES = {"u1": 2, "u2": 4, "u4": 6, "f4": 7, "f8": 8}
STORE = get_typestore(Stores.ROS1_NOETIC)


class Layout(NamedTuple):
    step: int
    time: tuple[str, str, int]
    times: Any
    stamp: int = START
    missing: float = 0.0
    coordinates: str = "f4"
    intensity: tuple[str, int] = ("f4", 12)
    order: str = "<"
    rows: int = 1
    row_padding: int = 0
    row_step: int | None = None


SECONDS = START / 1e9 + NANOS / 1e9
OUSTER = Layout(48, ("t", "u4", 20), NANOS, intensity=("f4", 16), rows=16)
LAYOUTS = {
    "ouster": OUSTER,
    "ouster_nan": OUSTER._replace(missing=np.nan),
    "velodyne": Layout(22, ("time", "f4", 18), (NANOS - NANOS[-1]) / 1e9, END, np.nan),
    "velodyne_from_start": Layout(32, ("time", "f4", 24), NANOS / 1e9, missing=np.inf),
    "hesai": Layout(26, ("timestamp", "f8", 18), SECONDS),
    "robosense": Layout(23, ("timestamp", "f8", 15), SECONDS, END, np.nan, intensity=("u1", 12)),
    "livox": Layout(26, ("timestamp", "f8", 18), (START + NANOS).astype(float)),
    "livox_offsets": Layout(22, ("offset_time", "u4", 18), NANOS),
    "wide": Layout(37, ("t", "u4", 29), NANOS, coordinates="f8", intensity=("u2", 25)),
    "big_endian": OUSTER._replace(order=">"),
    "padded_rows": OUSTER._replace(row_padding=40),
    "zero_row_step": OUSTER._replace(row_step=0),
    "whole_cloud_row_step": OUSTER._replace(row_step=48 * 4000),
}


def cloud(layout: Layout) -> Any:
    size = np.dtype(layout.coordinates).itemsize
    fields = [(axis, layout.coordinates, i * size) for i, axis in enumerate("xyz")]
    fields += [("intensity", *layout.intensity), layout.time]
    columns = [1 + INDEX / 8, -INDEX / 16, INDEX % 16 - 0.5]
    columns = [np.where(NO_RETURN, layout.missing, column) for column in columns]
    data = np.full((len(INDEX), layout.step), 0xAB, np.uint8)
    for (_, kind, offset), column in zip(
        fields, [*columns, INDEX % 200, layout.times], strict=True
    ):
        raw = column.astype(layout.order + kind).view(np.uint8).reshape(len(INDEX), -1)
        data[:, offset : offset + raw.shape[1]] = raw
    rows = np.pad(data.reshape(layout.rows, -1), ((0, 0), (0, layout.row_padding)))
    types: Any = STORE.types
    stamp = types["builtin_interfaces/msg/Time"](*divmod(layout.stamp, 10**9))
    return types["sensor_msgs/msg/PointCloud2"](
        header=types["std_msgs/msg/Header"](0, stamp, "/lidar"),
        height=layout.rows,
        width=len(INDEX) // layout.rows,
        fields=[
            types["sensor_msgs/msg/PointField"](name, at, DATATYPES[kind], 1)
            for name, kind, at in fields
        ],
        is_bigendian=layout.order == ">",
        point_step=layout.step,
        row_step=rows.shape[1] if layout.row_step is None else layout.row_step,
        data=rows.ravel(),
        is_dense=False,
    )


def main(folder: Path) -> None:
    for compression in ("none", "bz2", "lz4"):
        writer = Writer(folder / f"{compression}.bag")
        if compression != "none":
            writer.set_compression(Writer.CompressionFormat[compression.upper()])
        with writer:
            for name, layout in LAYOUTS.items():
                message = cloud(layout)
                connection = writer.add_connection(f"/{name}", message.__msgtype__, typestore=STORE)
                writer.write(connection, END, STORE.serialize_ros1(message, message.__msgtype__))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
