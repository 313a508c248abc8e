"""Writes random messages of every type, serialised by rosbags, into a folder.

They go to ros1.bag, and as CDR to the ROS 2 bags `little` and `big`, named for their byte order.
Frame names of each length from 0 to 7 put the fields after them at every alignment.
"""

# rosbags makes its message classes at run time, so they have no static type.
# ruff: noqa: ANN401

import sys
from pathlib import Path
from typing import Any

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

START = 1_700_000_000
LIVOX_POINT = (
    "uint32 offset_time, float32 x, float32 y, float32 z, uint8 reflectivity, uint8 tag, uint8 line"
)
LIVOX = "std_msgs/Header header, uint64 timebase, uint32 point_num, uint8 lidar_id, uint8[3] rsvd, CustomPoint[] points"
TAGS = "std_msgs/Header header, AprilTagDetection[] detections"
CUSTOM = {
    "livox_ros_driver/msg/CustomPoint": LIVOX_POINT,
    "livox_ros_driver/msg/CustomMsg": LIVOX,
    "livox_ros_driver2/msg/CustomPoint": LIVOX_POINT,
    "livox_ros_driver2/msg/CustomMsg": LIVOX,
    "apriltag_ros/msg/AprilTagDetection": "int32[] id, float64[] size, geometry_msgs/PoseWithCovarianceStamped pose",
    "apriltag_ros/msg/AprilTagDetectionArray": TAGS,
    "apriltag_msgs/msg/Point": "float64 x, float64 y",
    "apriltag_msgs/msg/AprilTagDetection": "string family, int32 id, int32 hamming, float32 goodness, float32 decision_margin, Point centre, Point[4] corners, float64[9] homography",
    "apriltag_msgs/msg/AprilTagDetectionArray": TAGS,
    "tf2_msgs/msg/TFMessage": "geometry_msgs/TransformStamped[] transforms",
}
SENSORS = "PointCloud2 Imu NavSatFix Image CompressedImage CameraInfo LaserScan Joy"
TYPES = [
    *(f"sensor_msgs/msg/{name}" for name in SENSORS.split()),
    "nav_msgs/msg/Odometry",
    "geometry_msgs/msg/Twist",
    "geometry_msgs/msg/TwistStamped",
    *(name for name in CUSTOM if name.endswith(("Msg", "Array", "Message"))),
]
RANDOM = np.random.default_rng(1)


def value(store: Any, node: Any, turn: int) -> Any:
    kind, detail = node
    if kind == Nodetype.NAME:
        return message(store, detail, turn)
    if kind == Nodetype.BASE:
        name = detail[0]
        if name == "string":
            return "sensor_"[:turn]
        if name.startswith("float"):
            return float(np.dtype(name).type(RANDOM.uniform(0.1, 9)))
        return bool(turn % 2) if name == "bool" else int(RANDOM.integers(0, 100))
    item, size = detail
    items = [value(store, item, turn) for _ in range(size if kind == Nodetype.ARRAY else turn)]
    return np.array(items, item[1][0]) if item[0] == Nodetype.BASE else items


def message(store: Any, name: str, turn: int) -> Any:
    """Random, but for the fields that must make sense together."""
    made = store.types[name](*(value(store, node, turn) for _, node in store.fielddefs[name][1]))
    match name.split("/")[-1]:
        case "Time":
            made.sec = START + turn
        case "Imu":
            made.linear_acceleration.x = made.linear_acceleration.y = 0.01 * turn
            made.linear_acceleration.z = -9.8
            made.orientation_covariance[0] = -1 if turn == 3 else 0.1
        case "NavSatFix":
            made.status.status, made.position_covariance_type = turn % 4 - 1, turn // 2
            made.altitude = np.nan if turn == 5 else made.altitude
        case "Image":
            made.width, made.height, made.step, made.is_bigendian = 3, 2, 6 + turn, turn % 2
            made.encoding, made.data = "mono16", RANDOM.integers(0, 256, 2 * made.step, np.uint8)
        case "CompressedImage":
            made.data = RANDOM.integers(0, 256, 1 + turn, np.uint8)
        case "PointCloud2":
            field = store.types["sensor_msgs/msg/PointField"]
            names = ("x", "y", "z", "intensity", "time")
            made.fields = [field(name, 4 * index, 7, 1) for index, name in enumerate(names)]
            made.height, made.width, made.is_bigendian = 2, 1 + turn, False
            made.point_step, made.row_step = 20, 20 * made.width
            made.data = RANDOM.uniform(0, 0.1, 10 * made.width).astype("<f4").view(np.uint8)
        case "CustomMsg":
            point = name.replace("CustomMsg", "CustomPoint")
            made.points = [message(store, point, turn) for _ in range(2 + turn)]
            for index, one in enumerate(made.points):
                one.offset_time = index * 9_000_001
    return made


def write(writer: Any, kind: Stores, serialise: Any) -> None:
    store: Any = get_typestore(kind)
    for name, fields in CUSTOM.items():
        if name not in store.types:
            store.register(get_types_from_msg(fields.replace(", ", "\n"), name))
    with writer:
        connections = [
            writer.add_connection("/" + name.replace("/msg/", "/"), name, typestore=store)
            for name in TYPES
        ]
        for turn in range(8):
            for connection in connections:
                data = serialise(
                    store, message(store, connection.msgtype, turn), connection.msgtype
                )
                writer.write(connection, (START + turn) * 10**9 + 500, data)


def main(folder: Path) -> None:
    write(
        rosbag1.Writer(folder / "ros1.bag"), Stores.ROS1_NOETIC, lambda s, *m: s.serialize_ros1(*m)
    )
    write(
        rosbag2.Writer(folder / "little", version=9),
        Stores.LATEST,
        lambda s, *m: s.serialize_cdr(*m, little_endian=True),
    )
    write(
        rosbag2.Writer(folder / "big", version=9),
        Stores.LATEST,
        lambda s, *m: s.serialize_cdr(*m, little_endian=False),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
