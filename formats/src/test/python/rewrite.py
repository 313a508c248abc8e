"""usage: rewrite.py IN.bag OUT KIND [OUT KIND]...

Writes a ROS 1 bag's messages again with `rosbags` or `mcap`. KIND is one of CONTAINERS, one of
point_layouts.LAYOUTS, or both, as in db3+hesai. OUT is a file, or for ROS 2 a folder.
"""

import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import point_layouts
from mcap.writer import CompressionType, IndexType
from mcap.writer import Writer as McapWriter
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

ROS1 = get_typestore(Stores.EMPTY)
ROS2 = get_typestore(Stores.EMPTY)
HEADER = "std_msgs/msg/Header"


class Message(NamedTuple):
    topic: str
    kind: str
    time: int
    data: bytes


def read(bag: Path, layout: str) -> Iterator[Message]:
    with rosbag1.Reader(bag) as reader:
        for connection in reader.connections:
            ROS1.register(get_types_from_msg(connection.msgdef.data, connection.msgtype))
        point_layouts.register(ROS1)
        ROS2.register({HEADER: get_typestore(Stores.ROS2_HUMBLE).fielddefs[HEADER]})
        ROS2.register({name: kind for name, kind in ROS1.fielddefs.items() if name != HEADER})
        for connection, time, data in reader.messages():
            kind = connection.msgtype
            if layout and kind == point_layouts.CLOUD:
                cloud = point_layouts.lay_out(ROS1.deserialize_ros1(data, kind), layout, ROS1.types)
                kind = cloud.__msgtype__
                data = bytes(ROS1.serialize_ros1(cloud, kind))
            yield Message(connection.topic, kind, time, data)


def write_bag(messages: Iterable[Message], out: Path, compression: str = "") -> None:
    writer = rosbag1.Writer(out)
    if compression:
        writer.set_compression(writer.CompressionFormat[compression])
    connections = {}
    with writer:
        for topic, kind, time, data in messages:
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=ROS1)
            writer.write(connections[topic], time, data)


def write_ros2(messages: Iterable[Message], out: Path, storage: str, mode: str = "NONE") -> None:
    writer = rosbag2.Writer(out, version=9, storage_plugin=rosbag2.StoragePlugin[storage])
    writer.set_compression(rosbag2.CompressionMode[mode], rosbag2.CompressionFormat.ZSTD)
    connections = {}
    with writer:
        for topic, kind, time, data in messages:
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, kind, typestore=ROS2)
            writer.write(connections[topic], time, bytes(ROS2.ros1_to_cdr(data, kind)))


def write_bare_db3(messages: Iterable[Message], out: Path) -> None:
    """As ROS 2 up to Humble leaves it after a crash: no definitions and no metadata."""
    write_ros2(messages, out, "SQLITE3")
    (out / "metadata.yaml").unlink()
    with closing(sqlite3.connect(next(out.iterdir()))) as database:
        for table in ("message_definitions", "metadata", "schema"):
            database.execute(f"DROP TABLE {table}")


def write_split(messages: Iterable[Message], out: Path, storage: str) -> None:
    """Eleven files, so that their names do not sort as text."""
    listed = list(messages)
    out.mkdir()
    for i in range(11):
        part = out / f"part_{i}"
        write_ros2(listed[i * len(listed) // 11 : (i + 1) * len(listed) // 11], part, storage)
        (part / "metadata.yaml").unlink()
        file = next(part.iterdir())
        file.rename(out / file.name)
        part.rmdir()


def write_ros1_mcap(
    messages: Iterable[Message], out: Path, options: dict[str, Any], hole: int = 0
) -> None:
    """A hole comes first, as a private record of so many bytes that take no room on disk."""
    channels = {}
    with out.open("wb") as file:
        writer = McapWriter(file, **options)
        writer.start(profile="ros1")
        if hole:
            file.write(b"\x80" + hole.to_bytes(8, "little"))
            file.seek(file.tell() + hole)
        for topic, kind, time, data in messages:
            if topic not in channels:
                definition = ROS1.generate_msgdef(kind)[0].encode()
                schema = writer.register_schema(kind.replace("/msg/", "/"), "ros1msg", definition)
                channels[topic] = writer.register_channel(topic, "ros1", schema)
            writer.add_message(channels[topic], time, data, time)
        writer.finish()


CONTAINERS: dict[str, Callable[[Iterable[Message], Path], None]] = {
    "bag": write_bag,
    "bag-bz2": partial(write_bag, compression="BZ2"),
    "bag-lz4": partial(write_bag, compression="LZ4"),
    "db3": partial(write_ros2, storage="SQLITE3"),
    "db3-bare": write_bare_db3,
    "db3-split": partial(write_split, storage="SQLITE3"),
    "db3-zstd-file": partial(write_ros2, storage="SQLITE3", mode="FILE"),
    "db3-zstd-message": partial(write_ros2, storage="SQLITE3", mode="MESSAGE"),
    "mcap": partial(write_ros2, storage="MCAP"),
    "mcap-split": partial(write_split, storage="MCAP"),
    "mcap-zstd": partial(write_ros2, storage="MCAP", mode="STORAGE"),
    "mcap-zstd-file": partial(write_ros2, storage="MCAP", mode="FILE"),
    "mcap-zstd-message": partial(write_ros2, storage="MCAP", mode="MESSAGE"),
    "mcap-ros1": partial(write_ros1_mcap, options={"compression": CompressionType.NONE}),
    "mcap-ros1-5gb": partial(write_ros1_mcap, options={}, hole=5 << 30),
    "mcap-ros1-lz4": partial(write_ros1_mcap, options={"compression": CompressionType.LZ4}),
    "mcap-ros1-unchunked": partial(write_ros1_mcap, options={"use_chunking": False}),
    "mcap-ros1-unindexed": partial(write_ros1_mcap, options={"index_types": IndexType.NONE}),
}


def main(bag: str, *pairs: str) -> None:
    for out, kind in zip(pairs[::2], pairs[1::2], strict=True):
        container, _, layout = kind.partition("+")
        if container in point_layouts.LAYOUTS:
            container, layout = "bag", container
        CONTAINERS[container](read(Path(bag), layout), Path(out))


if __name__ == "__main__":
    main(*sys.argv[1:])
