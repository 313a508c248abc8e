"""usage: las_oracle.py FOLDER [FILE...]

For each file, writes what laspy finds as FOLDER/NAME.rows: float64 rows of x, y, z, intensity, GPS
time and class. Given none, it first writes a LAS and a LAZ file of each point format into FOLDER.
"""

import io
import sys
from pathlib import Path

import laspy
import lazrs
import numpy as np

# Into a second chunk.
POINTS = 51_000


def invented(point_format: int) -> laspy.LasData:
    random = np.random.default_rng(point_format)
    header = laspy.LasHeader(point_format=point_format, version="1.4")
    header.scales = [0.0001, 0.0001, 0.001]
    header.offsets = [276_000, 4_685_000, 0]
    if point_format % 2:
        header.add_extra_dim(laspy.ExtraBytesParams("ring", np.uint16))
    las = laspy.LasData(header, laspy.ScaleAwarePointRecord.zeros(POINTS, header=header))
    for name in las.point_format.dimension_names:
        dimension = las.point_format.dimension_by_name(name)
        las[name] = random.integers(0, min(int(dimension.max), 60_000), POINTS, endpoint=True)
    if point_format not in (0, 2):
        las.gps_time = 4e8 + np.cumsum(random.random(POINTS)) * 1e-5
    return las


def write_uneven_chunks(source: Path, target: Path) -> None:
    """As COPC does, with the count of each chunk in the table."""
    las = laspy.read(source)
    settings = lazrs.LazVlr.new_for_compression(las.point_format.id, 0, True)
    head = bytearray(source.read_bytes()[: las.header.offset_to_point_data])
    head[-len(settings.record_data()) :] = settings.record_data()
    with target.open("wb") as out:
        memory = io.BytesIO()
        memory.write(head)
        compressor = lazrs.LasZipCompressor(memory, settings)
        compressor.compress_chunks([p.tobytes() for p in np.split(las.points.array, [1, 700])])
        compressor.done()
        out.write(memory.getvalue())


def main(folder: Path, files: list[Path]) -> None:
    if not files:
        for point_format in range(11):
            las = invented(point_format)
            las.write(folder / f"{point_format}.las")
            las.write(folder / f"{point_format}.laz")
        write_uneven_chunks(folder / "6.laz", folder / "uneven.laz")
    for file in files or list(folder.iterdir()):
        las = laspy.read(file)
        timed = "gps_time" in las.point_format.dimension_names
        times = las.gps_time if timed else np.zeros(len(las))
        rows = np.column_stack([las.x, las.y, las.z, las.intensity, times, las.classification])
        rows.tofile(folder / f"{file.name}.rows")


if __name__ == "__main__":
    main(Path(sys.argv[1]), [Path(argument) for argument in sys.argv[2:]])
