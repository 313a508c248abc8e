"""Lays a cloud out as each vendor's driver would. Its own times are Velodyne's or Ouster's."""

# rosbags makes its message classes at run time, so they have no static type.
# ruff: noqa: ANN401

from typing import Any

import numpy as np
from rosbags.typesys import get_types_from_msg
from rosbags.typesys.store import Typestore

CLOUD = "sensor_msgs/msg/PointCloud2"
LIVOX = "livox_ros_driver2/msg/CustomMsg"
LIVOX_POINT = "livox_ros_driver2/msg/CustomPoint"
DATATYPES = {"u1": 2, "u2": 4, "u4": 6, "f4": 7, "f8": 8}
NANOS = 10**9

# The step of a point, and the name, type and offset of its intensity and its time.
TABLES = {
    "ouster": (48, ("intensity", "f4", 16), ("t", "u4", 20)),
    "velodyne": (22, ("intensity", "f4", 12), ("time", "f4", 18)),
    "hesai": (26, ("intensity", "f4", 12), ("timestamp", "f8", 18)),
    "robosense": (32, ("intensity", "f4", 16), ("timestamp", "f8", 24)),
    "livox": (26, ("intensity", "f4", 12), ("timestamp", "f8", 18)),
}
LAYOUTS = [*TABLES, "livox-custom"]


def register(store: Typestore) -> None:
    point = (
        "uint32 offset_time,float32 x,float32 y,float32 z,uint8 reflectivity,uint8 tag,uint8 line"
    )
    cloud = (
        "std_msgs/Header header,uint64 timebase,uint32 point_num,uint8 lidar_id,uint8[3] rsvd,"
        "livox_ros_driver2/CustomPoint[] points"
    )
    for name, fields in ((LIVOX_POINT, point), (LIVOX, cloud)):
        store.register(get_types_from_msg(fields.replace(",", "\n"), name))


def lay_out(cloud: Any, layout: str, types: Any) -> Any:
    points = _points(cloud)
    stamp = cloud.header.stamp.sec * NANOS + cloud.header.stamp.nanosec
    after = points["t"] if "t" in points.dtype.names else points["time"].astype(float) * NANOS
    times = stamp + np.rint(after).astype(np.int64)
    first, last = int(times.min()), int(times.max())
    stamp = last if layout in ("velodyne", "robosense") else first
    time = types["builtin_interfaces/msg/Time"](*divmod(stamp, NANOS))
    header = types["std_msgs/msg/Header"](0, time, cloud.header.frame_id)
    if layout == "livox-custom":
        columns = [times - first, *(points[axis] for axis in "xyz")]
        columns.append(points["intensity"].clip(0, 255).astype(np.uint8))
        rows = zip(*(column.tolist() for column in columns), strict=True)
        listed = [types[LIVOX_POINT](*row, 0, 0) for row in rows]
        return types[LIVOX](header, first, len(listed), 0, np.zeros(3, np.uint8), listed)
    seconds = first // NANOS + (times - first // NANOS * NANOS) / NANOS
    values = {"ouster": times - first, "velodyne": (times - last) / NANOS, "livox": times}
    step, intensity, clock = TABLES[layout]
    fields = [("x", "f4", 0), ("y", "f4", 4), ("z", "f4", 8), intensity, clock]
    table = np.zeros(len(points), _dtype(fields, step))
    for name, _, _ in fields:
        table[name] = values.get(layout, seconds) if name == clock[0] else points[name]
    return types[CLOUD](
        header=header,
        height=cloud.height,
        width=cloud.width,
        fields=[
            types["sensor_msgs/msg/PointField"](name, offset, DATATYPES[kind], 1)
            for name, kind, offset in fields
        ],
        is_bigendian=False,
        point_step=step,
        row_step=step * cloud.width,
        data=table.view(np.uint8),
        is_dense=False,
    )


def _points(cloud: Any) -> Any:
    kinds = {code: kind for kind, code in DATATYPES.items()}
    fields = [(field.name, kinds[field.datatype], field.offset) for field in cloud.fields]
    return cloud.data.view(_dtype(fields, cloud.point_step))


def _dtype(fields: list[tuple[str, str, int]], step: int) -> Any:
    names, formats, offsets = zip(*fields, strict=True)
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": step})
