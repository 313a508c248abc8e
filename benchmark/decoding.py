"""The suite `decode`: packets, LAS and LAZ beside the fastest decoder of each that installs."""

import struct
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import dpkt
import laspy
import numpy as np
from ouster.sdk import core, pcap
from rosbags.rosbag1 import Reader

from benchmark.options import Options
from benchmark.processes import RunError, note
from benchmark.reading import by_headland, interleaved, timed_reading
from benchmark.sequences import scratch
from benchmark.tables import print_table, ratio

# Each sample is repeated to this many minutes of packets, or this many points.
MINUTES = 5
CLOUD_POINTS = 20_000_000
VELODYNE_TIME = 42 + 1200


def velodyne(data: Path, target: Path) -> None:
    with (data / "lidar/apple-orchard-vlp16/velodyne_data_20frames_sample.pcap").open("rb") as file:
        frames = [(time, frame) for time, frame in dpkt.pcap.Reader(file) if len(frame) == 1248]
    # Those of two seconds.
    frames = frames[:1507]
    with target.open("wb") as file:
        writer = dpkt.pcap.Writer(file)
        for seconds in range(0, 60 * MINUTES, 2):
            for time, frame in frames:
                later = bytearray(frame)
                (micros,) = struct.unpack_from("<I", frame, VELODYNE_TIME)
                struct.pack_into("<I", later, VELODYNE_TIME, micros + seconds * 10**6)
                writer.writepkt(later, time + seconds)


def ouster(data: Path, target: Path) -> None:
    with Reader(data / "bags/ros1/512x10_raw.bag") as reader:
        messages = [(channel.topic, time, raw[4:]) for channel, time, raw in reader.messages()]
    metadata = next(raw.decode() for topic, _, raw in messages if topic.endswith("metadata"))
    target.with_suffix(".json").write_text(metadata)
    info = core.SensorInfo(metadata)
    layout = core.PacketFormat(info)

    def packet(raw: bytes, time: int, frame: int) -> object:
        copy = core.LidarPacket(layout)
        copy.buf[:] = np.frombuffer(raw, np.uint8)
        layout.set_frame_id(copy, frame)
        for column, nanos in enumerate(layout.packet_header(core.ColHeader.TIMESTAMP, copy.buf)):
            layout.set_col_timestamp(copy, column, int(nanos) + frame * 10**8)
        copy.host_timestamp = time + frame * 10**8
        return copy

    sweep = [(raw, time) for topic, time, raw in messages if topic.endswith("lidar_packets")]
    frames = range(600 * MINUTES)
    packets = (packet(*each, frame) for frame in frames for each in sweep)
    pcap.record(packets, str(target), lidar_port=info.config.udp_port_lidar)


def cloud(point_format: int, data: Path, target: Path) -> None:
    source = laspy.read(data / "trees/chablais-als/las_chablais3.laz")
    sample = laspy.convert(source, point_format_id=point_format)
    with laspy.open(target, "w", header=sample.header) as writer:
        for _ in range(CLOUD_POINTS // len(sample)):
            writer.write_points(sample.points)


INPUTS: list[tuple[str, str, str, Callable[[Path, Path], None]]] = [
    ("VLP-16 pcap", "velodyne-decoder", "velodyne.pcap", velodyne),
    ("OS0-128 pcap", "ouster-sdk", "ouster.pcap", ouster),
    ("LAS, point format 6", "laspy", "6.las", partial(cloud, 6)),
    ("LAZ, point format 6", "laspy with lazrs", "6.laz", partial(cloud, 6)),
    ("LAZ, point format 1", "laspy with lazrs", "1.laz", partial(cloud, 1)),
]


def run(options: Options) -> None:
    if options.data is None:
        raise RunError("Name the folder of real data with --data.")
    rows = []
    for name, peer, file, write in INPUTS:
        with scratch() as folder:
            note(f"Writing {file}")
            write(options.data, folder / file)
            rows.append([name, peer, *compare(folder / file, options)])
    print_table(
        "Decoding packets and clouds (real samples, repeated)",
        f"Seconds for the whole process on {options.threads[-1]} thread(s). Median of {options.repeats}.",
        ["Input", "Peer", "Million points", "The peer", "Headland", "Times as fast"],
        rows,
    )


def compare(file: Path, options: Options) -> list[str]:
    threads = options.threads[-1]
    peer = [sys.executable, "-P", "-m", "benchmark.peers.decoders", file]
    runs = [
        partial(timed_reading, peer, [], options.cores(threads)),
        partial(by_headland, file, [threads], options.cores(threads)),
    ]
    readings = interleaved(runs, options.repeats)
    if len({run.points for each in readings for run in each}) != 1:
        raise RunError(f"The decoders disagree on the points in {file}: {readings}")
    theirs, ours = (median(run.seconds for run in each) for each in readings)
    millions = readings[0][0].points / 1e6
    return [f"{millions:.0f}", f"{theirs:.2f}", f"{ours:.2f}", ratio(theirs, ours)]
