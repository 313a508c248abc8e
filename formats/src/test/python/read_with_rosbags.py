"""Prints what rosbags decodes from a bag: a line for each sensor message and each static transform.

A line is `topic record_time message_time values...`, with the values that MessageValues.java lists.
"""

# rosbags makes its message classes at run time, so they have no static type.
# ruff: noqa: ANN401

import sys
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.highlevel import AnyReader

DATATYPES = ["", "i1", "u1", "i2", "u2", "i4", "u4", "f4", "f8"]


def xyz(vector: Any) -> list[float]:
    return [vector.x, vector.y, vector.z]


def wxyz(rotation: Any) -> list[float]:
    return [rotation.w, *xyz(rotation)]


def points_of(cloud: Any) -> Any:
    layout = {
        "names": [field.name for field in cloud.fields],
        "formats": [DATATYPES[field.datatype] for field in cloud.fields],
        "offsets": [field.offset for field in cloud.fields],
        "itemsize": cloud.point_step,
    }
    return np.frombuffer(cloud.data, np.dtype(layout))  # type: ignore[call-overload]


def cloud_values(cloud: Any) -> tuple[int, list[float]]:
    points = points_of(cloud)
    nanos = np.zeros(len(points))
    if "t" in points.dtype.names:
        nanos = points["t"].astype(float)
    elif "time" in points.dtype.names:
        nanos = points["time"].astype(float) * 1e9
    columns = np.array([points[name] for name in ("x", "y", "z", "intensity")], float)
    returns = np.isfinite(columns[:3]).all(axis=0) & columns[:3].any(axis=0)
    ages = (nanos.max() - nanos[returns]) / 1e9
    return round(nanos.max()), [returns.sum(), *columns[:, returns].mean(axis=1), ages.mean()]


def values(kind: str, message: Any) -> tuple[int, list[float]]:
    """The message's time after its stamp, and its values."""
    if kind == "PointCloud2":
        return cloud_values(message)
    if kind == "Imu":
        return 0, xyz(message.angular_velocity) + xyz(message.linear_acceleration)
    if kind == "Odometry":
        pose, twist = message.pose.pose, message.twist.twist
        return 0, [
            *xyz(pose.position),
            *wxyz(pose.orientation),
            *xyz(twist.linear),
            *xyz(twist.angular),
        ]
    covariance = message.position_covariance * (message.position_covariance_type != 0)
    return 0, [
        message.status.status,
        message.latitude,
        message.longitude,
        message.altitude,
        *covariance,
    ]


def main(bag: Path) -> None:
    with AnyReader([bag]) as reader:
        for connection, record_time, data in reader.messages():
            kind = connection.msgtype.split("/")[-1]
            if connection.topic == "/tf_static":
                message: Any = reader.deserialize(data, connection.msgtype)
                for link in message.transforms:
                    pose = xyz(link.transform.translation) + wxyz(link.transform.rotation)
                    print("tf", link.header.frame_id, link.child_frame_id, *pose)
            elif kind in ("PointCloud2", "Imu", "Odometry", "NavSatFix"):
                _, checksum = reader.typestore.generate_msgdef(connection.msgtype)
                assert checksum == connection.digest, f"{kind} has the wrong md5sum"
                message = reader.deserialize(data, connection.msgtype)
                stamp = message.header.stamp.sec * 10**9 + message.header.stamp.nanosec
                offset, numbers = values(kind, message)
                print(connection.topic, record_time, stamp + offset, *numbers)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
