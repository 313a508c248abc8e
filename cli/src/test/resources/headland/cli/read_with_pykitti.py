"""Prints as JSON what pykitti reads from an export that lies in DATASET/sequences/00.

`pixels` are where cameras 0 and 1 see the first point of the first scan.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
import pykitti


def main(dataset: Path) -> None:
    (dataset / "poses").mkdir()
    shutil.copy(dataset / "sequences/00/poses.txt", dataset / "poses/00.txt")
    sequence = pykitti.odometry(str(dataset), "00")
    calib = sequence.calib
    point = np.append(sequence.get_velo(0)[0, :3], 1)
    in_camera = calib.T_cam0_velo @ point
    seen = [projection @ in_camera for projection in (calib.P_rect_00, calib.P_rect_10)]
    moved = np.linalg.inv(calib.T_cam0_velo) @ sequence.poses[-1] @ calib.T_cam0_velo
    found = {
        "times": len(sequence),
        "poses": len(sequence.poses),
        "points": [len(scan) for scan in sequence.velo],
        "point": point[:3].tolist(),
        "pixels": [value for ray in seen for value in (ray[:2] / ray[2]).tolist()],
        "greys": [[left.getpixel((0, 0)), right.getpixel((0, 0))] for left, right in sequence.gray],
        "moved": moved[:3].ravel().tolist(),
    }
    print(json.dumps(found))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
