"""usage: ouster_oracle.py FOLDER [RECORDING]

Has ouster-sdk write captures, each NAME.pcap in a folder of its own with NAME.json: one of random
ranges for each LiDAR profile, or else one of the packets in a bag or an MCAP file. Beside each go
what the SDK decodes, as float64 rows: `points` has x, y and z in the sensor's frame, intensity and
nanoseconds, and `imu` has nanoseconds, angular velocity and acceleration.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from mcap.reader import make_reader
from ouster.sdk import core, pcap
from rosbags.rosbag1 import Reader

START = 1_700_000_000 * 10**9
BOOT = 300 * 10**9
BEAMS = 16
COLUMNS = 512
RETURNS = [("RANGE", "SIGNAL", "REFLECTIVITY"), ("RANGE2", "SIGNAL2", "REFLECTIVITY2")]


def invented(profile: str) -> tuple[Any, list[Any]]:
    random = np.random.default_rng(1)
    info = core.SensorInfo.from_default(core.LidarMode(f"{COLUMNS}x10"))
    info.sn = 122_334_455_667
    info.beam_altitude_angles = list(np.linspace(45, -45, BEAMS))
    info.beam_azimuth_angles = list(random.uniform(-11, 11, BEAMS))
    info.beam_to_lidar_transform = np.eye(4) + np.outer([27.1, 0, 9.3, 0], [0, 0, 0, 1])
    info.format.pixels_per_column = BEAMS
    info.format.pixel_shift_by_row = [0] * BEAMS
    info.format.udp_profile_lidar = core.UDPProfileLidar.__members__[profile]
    if profile.startswith("FUSA"):
        info.format.header_type = core.HeaderType.FUSA
    if "ZONE" in profile:
        info.format.udp_profile_imu = core.UDPProfileIMU.ACCEL32_GYRO32_NMEA
        info.format.imu_measurements_per_packet = info.format.imu_packets_per_frame = 8
    layout = core.PacketFormat(info)
    packets = []
    for number in range(2):
        frame = core.LidarFrame(info)
        frame.frame_id = (65_535 + number) % 65_536
        frame.measurement_id[:] = np.arange(COLUMNS)
        frame.timestamp[:] = BOOT + (number * COLUMNS + np.arange(COLUMNS)) * 10**8 // COLUMNS
        frame.status[:] = 1
        frame.packet_timestamp[:] = START + frame.timestamp[::16]
        for name in frame.fields:
            fill(frame.field(name), name, layout, random)
        if frame.has_field("IMU_STATUS"):
            frame.field("IMU_TIMESTAMP")[:] = frame.timestamp[::8]
            frame.field("IMU_MEASUREMENT_ID")[:] = frame.measurement_id[::8]
            frame.field("IMU_PACKET_TIMESTAMP")[:] = frame.packet_timestamp[::4]
            frame.field("IMU_STATUS")[:] = 1
        packets += core.frame_to_packets(frame, layout, info.init_id, info.sn)
    return info, packets


def fill(values: Any, name: str, layout: Any, random: np.random.Generator) -> None:  # noqa: ANN401
    if name in ("IMU_ACC", "IMU_GYRO"):
        values[:] = random.normal(size=values.shape)
    elif values.shape == (BEAMS, COLUMNS) and values.dtype.kind == "u":
        bits = random.integers(0, 2**32, values.shape) & layout.field_value_mask(name)
        values[:] = bits * (random.random(values.shape) > 0.2)


def messages(recording: Path) -> Iterator[tuple[str, int, bytes]]:
    if recording.suffix == ".bag":
        with Reader(recording) as reader:
            yield from ((channel.topic, time, data) for channel, time, data in reader.messages())
    else:
        with recording.open("rb") as file:
            for _, channel, message in make_reader(file).iter_messages():
                yield channel.topic, message.log_time, message.data


def recorded(recording: Path) -> tuple[Any, list[Any]]:
    """Packets without metadata are taken as those of a first-generation OS1."""
    texts = [data[4:].decode() for topic, _, data in messages(recording) if "metadata" in topic]
    default = core.SensorInfo.from_default(core.LidarMode("2048x10"))
    info = core.SensorInfo(texts[0]) if texts else default
    layout = core.PacketFormat(info)
    packets = []
    for topic, time, data in messages(recording):
        if topic.endswith("_packets"):
            packet = core.LidarPacket(layout) if "lidar" in topic else core.ImuPacket(layout)
            packet.buf[:] = np.frombuffer(data, np.uint8, len(packet.buf), 4)
            packet.host_timestamp = time
            packets.append(packet)
    return info, packets


def points(info: Any, packets: list[Any]) -> Iterator[Any]:  # noqa: ANN401
    layout = core.PacketFormat(info)
    project = core.XYZLut(info)
    fields = list(layout.fields)
    for packet in packets:
        columns = layout.packet_header(core.ColHeader.MEASUREMENT_ID, packet.buf)
        times = layout.packet_header(core.ColHeader.TIMESTAMP, packet.buf)
        for distance, signal, reflectivity in (names for names in RETURNS if names[0] in fields):
            ranges = np.zeros((info.h, info.w), np.uint32)
            ranges[:, columns] = layout.packet_field(distance, packet.buf)
            strength = layout.packet_field(signal if signal in fields else reflectivity, packet.buf)
            rows = [project(ranges)[:, columns], strength, np.broadcast_to(times, strength.shape)]
            yield np.dstack(rows)[ranges[:, columns] > 0]


def readings(info: Any, packets: list[Any]) -> Iterator[Any]:  # noqa: ANN401
    layout = core.PacketFormat(info)
    for packet in packets:
        packet.format = layout
        batched = layout.imu_measurements_per_packet > 0
        times = packet.timestamp() if batched else [packet.gyro_ts()]
        yield np.column_stack([np.array(times, np.float64), packet.gyro(), packet.accel()])


def write(folder: Path, info: Any, packets: list[Any]) -> None:  # noqa: ANN401
    folder.mkdir()
    (folder / f"{folder.name}.json").write_text(info.to_json_string())
    pcap.record(packets, str(folder / f"{folder.name}.pcap"))
    for name, decode, kind in (("points", points, "Lidar"), ("imu", readings, "Imu")):
        own = [packet for packet in packets if type(packet).__name__.startswith(kind)]
        (folder / name).write_bytes(b"".join(rows.tobytes() for rows in decode(info, own)))


if __name__ == "__main__":
    root = Path(sys.argv[1])
    if len(sys.argv) > 2:
        write(root / "real", *recorded(Path(sys.argv[2])))
    else:
        for known in sorted(set(core.UDPProfileLidar.__members__) - {"UNKNOWN", "OFF"}):
            write(root / known, *invented(known))
