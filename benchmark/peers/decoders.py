"""usage: python -m benchmark.peers.decoders INPUT RESULT

What ReadTrial.java does with a capture, a LAS or a LAZ file, in each peer's fastest way. Writes how
many scans or batches, and points, to the file RESULT. Only the peer in use is imported.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

BATCH = 1_000_000


def velodyne(capture: Path) -> Iterator[int]:
    import velodyne_decoder

    config = velodyne_decoder.Config(min_range=0, max_range=1000)
    return (len(cloud) for _, cloud in velodyne_decoder.read_pcap(str(capture), config))


def ouster(capture: Path) -> Iterator[int]:
    """Leaves each scan as a grid, which spares it from gathering and timing the returns."""
    from ouster.sdk import core, pcap

    source = pcap.PcapFrameSetSource(str(capture), field_names=["RANGE", "REFLECTIVITY"])
    project = core.XYZLutFloat(source.sensor_info[0])
    for (frame,) in source:
        project(frame)
        yield int(np.count_nonzero(frame.field("RANGE")))


def cloud(file: Path) -> Iterator[int]:
    import laspy

    layers = laspy.DecompressionSelection
    wanted = layers.base() | layers.Z | layers.INTENSITY | layers.CLASSIFICATION | layers.GPS_TIME
    with laspy.open(file, decompression_selection=wanted) as reader:
        for points in reader.chunk_iterator(BATCH):
            columns = [np.asarray(axis) for axis in (points.x, points.y, points.z)]
            yield len(columns[0])


def main(source: Path, result: Path) -> None:
    has_metadata = source.with_suffix(".json").exists()
    decode = cloud if source.suffix != ".pcap" else ouster if has_metadata else velodyne
    sizes = list(decode(source))
    result.write_text(f"{len(sizes)} {sum(sizes)}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
