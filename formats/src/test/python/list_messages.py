"""usage: list_messages.py rosbags|mcap INPUT...

For each input, prints an empty line, then each message's topic, type, time, length and CRC-32.
"""

import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from mcap.reader import NonSeekingReader
from rosbags import rosbag1, rosbag2

Message = tuple[str, str, int, bytes]


def by_rosbags(path: Path) -> Iterator[Message]:
    if path.suffix == ".zip":
        with TemporaryDirectory() as folder, ZipFile(path) as archive:
            archive.extractall(folder)
            yield from by_rosbags(next(Path(folder).iterdir()))
        return
    if path.is_dir():
        # Through its metadata.yaml, rosbags finds no message in one of rosbag2's own test folders.
        for file in (*path.glob("*.db3"), *path.glob("*.mcap")):
            yield from by_rosbags(file)
        return
    reader = rosbag1.Reader(path) if path.suffix == ".bag" else rosbag2.Reader(path)
    with reader:
        for connection, time, data in reader.messages():
            yield connection.topic, connection.msgtype, time, data


def by_mcap(path: Path) -> Iterator[Message]:
    with path.open("rb") as file:
        for schema, channel, message in NonSeekingReader(file).iter_messages():
            yield channel.topic, schema.name if schema else "", message.log_time, message.data


def main(oracle: str, *inputs: str) -> None:
    for name in inputs:
        print()
        for topic, kind, time, data in {"rosbags": by_rosbags, "mcap": by_mcap}[oracle](Path(name)):
            print(topic, kind.replace("/msg/", "/"), time, len(data), zlib.crc32(data), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
