"""usage: velodyne_oracle.py CAPTURE FOLDER

Writes `points`, what velodyne-decoder finds in a capture, as float64 rows of x, y, z, intensity and
nanoseconds past the hour. Also writes its packets again, as `copy.pcapng` and as `copy.bag`.
"""

import sys
from pathlib import Path
from typing import Any

import dpkt
import numpy as np
import velodyne_decoder
from rosbags.rosbag1 import Writer
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

PACKET = "velodyne_msgs/msg/VelodynePacket"
SCAN = "velodyne_msgs/msg/VelodyneScan"
PACKETS_A_MESSAGE = 10


def decode(capture: Path, target: Path) -> None:
    config = velodyne_decoder.Config(min_range=0, max_range=1000)
    # Its own calibrations raise each beam by up to 2 cm, as VeloView's and Nebula's do not.
    model = "VLP-32C" if capture.read_bytes()[-1] == 0x28 else "VLP-16"
    angles = Path(velodyne_decoder.__file__).parent / "calibrations" / f"{model}.yml"
    flat = angles.read_text().replace("rot_corr", "vert_offset_correction: 1e-9\n    rot_corr")
    config.calibration = velodyne_decoder.Calibration.from_string(flat)
    with target.open("wb") as out:
        for stamp, cloud in velodyne_decoder.read_pcap(str(capture), config):
            nanos = (stamp.device % 3600 + cloud[:, 4].astype(np.float64)) * 1e9
            np.column_stack([cloud[:, :4], nanos]).tofile(out)


def write_bag(frames: list[tuple[float, bytes]], target: Path) -> None:
    store = get_typestore(Stores.ROS1_NOETIC)
    store.register(get_types_from_msg("time stamp\nuint8[1206] data", PACKET))
    store.register(get_types_from_msg("std_msgs/Header header\nVelodynePacket[] packets", SCAN))
    types: Any = store.types
    with Writer(target) as writer:
        connection = writer.add_connection("/velodyne_packets", SCAN, typestore=store)
        for start in range(0, len(frames), PACKETS_A_MESSAGE):
            packets = []
            for seconds, frame in frames[start : start + PACKETS_A_MESSAGE]:
                nanos = round(seconds * 1e6) * 1000
                stamp = types["builtin_interfaces/msg/Time"](*divmod(nanos, 10**9))
                packets.append(types[PACKET](stamp, np.frombuffer(frame[42:], np.uint8)))
            scan = types[SCAN](types["std_msgs/msg/Header"](0, stamp, "velodyne"), packets)
            writer.write(connection, nanos, store.serialize_ros1(scan, SCAN))


def main(capture: Path, folder: Path) -> None:
    decode(capture, folder / "points")
    with capture.open("rb") as source, (folder / "copy.pcapng").open("wb") as copy:
        frames = list(dpkt.pcap.Reader(source))
        dpkt.pcapng.Writer(copy).writepkts(frames)
    write_bag(frames, folder / "copy.bag")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
