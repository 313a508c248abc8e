"""Prints what rosbags decodes from every message of the types that Headland reads.

A line is `topic record_time message_time values...`, with the values that MessageValues.java
lists. Text, bytes and long arrays are given as their CRC-32.
"""

# rosbags makes its message classes at run time, so they have no static type.
# ruff: noqa: ANN401

import sys
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from mcap.reader import make_reader
from rosbags.highlevel import AnyReader
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

DATATYPES = ["", "i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"]
NANOS_PER_UNIT = {"t": 1, "offset_time": 1, "time": 1e9, "timestamp": 1e9}


def crc(content: Any) -> int:
    if isinstance(content, str):
        return zlib.crc32(content.encode())
    return zlib.crc32(content.astype(content.dtype.newbyteorder("<")).tobytes())


def stamp(header: Any) -> int:
    return int(header.stamp.sec * 10**9 + header.stamp.nanosec)


def xyz(vector: Any) -> list[float]:
    return [vector.x, vector.y, vector.z]


def wxyz(rotation: Any) -> list[float]:
    parts = np.array([rotation.w, *xyz(rotation)])
    return list(parts / np.linalg.norm(parts)) if parts.any() else []


def pose(value: Any) -> list[float]:
    return xyz(value.position) + wxyz(value.orientation)


def twist(value: Any) -> list[float]:
    return xyz(value.linear) + xyz(value.angular)


def columns_of(cloud: Any) -> dict[str, Any]:
    if hasattr(cloud, "timebase"):
        names = ("x", "y", "z", "reflectivity", "offset_time")
        columns = {name: np.array([getattr(p, name) for p in cloud.points]) for name in names}
        return columns | {"intensity": columns["reflectivity"]}
    layout = {
        "names": [field.name for field in cloud.fields],
        "formats": [DATATYPES[field.datatype] for field in cloud.fields],
        "offsets": [field.offset for field in cloud.fields],
        "itemsize": cloud.point_step,
    }
    points = np.frombuffer(cloud.data, np.dtype(layout))  # type: ignore[call-overload]
    return {field.name: points[field.name] for field in cloud.fields}


def scan(cloud: Any) -> tuple[int, list[float]]:
    """The time of the last point; the returns' number, their columns and their mean age."""
    columns = columns_of(cloud)
    name = next((name for name in NANOS_PER_UNIT if name in columns), None)
    times = columns[name].astype(float) if name else np.zeros(len(columns["x"]))
    unit = NANOS_PER_UNIT[name] if name else 1
    points = np.array([columns[name] for name in ("x", "y", "z", "intensity")], np.float32)
    returns = np.isfinite(points[:3]).all(axis=0) & points[:3].any(axis=0)
    fraction, whole = np.modf(times.max())
    end = int(whole) * int(unit) + round(fraction * unit)
    age = (times.max() - times[returns]).mean() * unit / 1e9
    values = [returns.sum(), *(crc(column) for column in points[:, returns]), age]
    return end + (0 if name == "timestamp" else stamp(cloud.header)), values


def imu(m: Any) -> list[float]:
    orientation = wxyz(m.orientation) if m.orientation_covariance[0] != -1 else []
    return xyz(m.angular_velocity) + xyz(m.linear_acceleration) + orientation


def fix(m: Any) -> list[float]:
    covariance = m.position_covariance * (m.position_covariance_type != 0)
    return [m.status.status, m.latitude, m.longitude, m.altitude, *covariance]


def camera_info(m: Any) -> list[float]:
    matrices = [getattr(m, name if hasattr(m, name) else name.upper()) for name in "dkrp"]
    readout = [m.roi.x_offset, m.roi.y_offset, max(1, m.binning_x), max(1, m.binning_y)]
    return [m.width, m.height, crc(m.distortion_model), *readout, *np.concatenate(matrices)]


def laser_scan(m: Any) -> list[float]:
    numbers = [m.angle_min, m.angle_increment, m.time_increment, m.range_min, m.range_max]
    return [*numbers, crc(m.ranges), crc(m.intensities)]


def tag(m: Any) -> list[float]:
    if hasattr(m, "family"):
        return [crc(m.family), m.id, *(value for c in m.corners for value in (c.x, c.y))]
    return [crc(""), *m.id, *m.size, *pose(m.pose.pose.pose)]


def transform(m: Any) -> list[float]:
    frames = [crc(frame.removeprefix("/")) for frame in (m.header.frame_id, m.child_frame_id)]
    placement = xyz(m.transform.translation) + wxyz(m.transform.rotation)
    return [*divmod(stamp(m.header), 10**9), *frames, *placement]


VALUES: dict[str, Callable[[Any], list[float]]] = {
    "Imu": imu,
    "Odometry": lambda m: pose(m.pose.pose) + twist(m.twist.twist),
    "NavSatFix": fix,
    "Image": lambda m: [m.width, m.height, crc(m.encoding), m.is_bigendian, m.step, crc(m.data)],
    "CompressedImage": lambda m: [crc(m.format), crc(m.data)],
    "CameraInfo": camera_info,
    "LaserScan": laser_scan,
    "Joy": lambda m: [crc(m.axes), *m.buttons],
    "Twist": twist,
    "TwistStamped": lambda m: twist(m.twist),
    "AprilTagDetectionArray": lambda m: [value for one in m.detections for value in tag(one)],
    "TFMessage": lambda m: [value for one in m.transforms for value in transform(one)],
}
VALUES["tfMessage"] = VALUES["TFMessage"]
CLOUDS = ("PointCloud2", "CustomMsg")


def is_read(name: str) -> bool:
    return name.split("/")[-1] in (*VALUES, *CLOUDS)


def of_ros1_mcap(path: Path) -> Iterator[tuple[str, int, Any]]:
    """rosbags opens only MCAP of the ros2 profile, so `mcap` finds the messages for it."""
    store = get_typestore(Stores.EMPTY)
    with path.open("rb") as file:
        for schema, channel, message in make_reader(file).iter_messages():
            if schema and is_read(schema.name):
                name = schema.name.replace("/", "/msg/")
                store.register(get_types_from_msg(schema.data.decode(), name))
                yield channel.topic, message.log_time, store.deserialize_ros1(message.data, name)


def messages(path: Path) -> Iterator[tuple[str, int, Any]]:
    store = get_typestore(Stores.LATEST)
    if path.suffix == ".bin":
        cloud: Any = store.deserialize_cdr(path.read_bytes(), "sensor_msgs/msg/PointCloud2")
        yield "/points", stamp(cloud.header), cloud
        return
    if path.suffix == ".mcap":
        with path.open("rb") as file:
            if make_reader(file).get_header().profile == "ros1":
                yield from of_ros1_mcap(path)
                return
    with AnyReader([path], default_typestore=store) as reader:
        for connection, record_time, data in reader.messages():
            if is_read(connection.msgtype):
                if path.suffix == ".bag":
                    _, checksum = reader.typestore.generate_msgdef(connection.msgtype)
                    assert checksum == connection.digest, f"{connection.msgtype} has a wrong md5sum"
                yield connection.topic, record_time, reader.deserialize(data, connection.msgtype)


def main(path: Path) -> None:
    for topic, record_time, message in messages(path):
        kind = message.__msgtype__.split("/")[-1]
        if kind in CLOUDS:
            time, values = scan(message)
        else:
            stamped = next(iter(getattr(message, "transforms", [])), message)
            time = stamp(stamped.header) if hasattr(stamped, "header") else record_time
            values = VALUES[kind](message)
        print(topic, record_time, time, *values)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
