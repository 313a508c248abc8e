"""Prints how far each image file in a folder is from what OpenCV makes of the raw frame beside it.

ENCODING.frame holds rows of little-endian samples, and ENCODING.png or .pfm is Headland's file. The
border is left out, where OpenCV repeats pixels instead of demosaicing them.
"""

import sys
from pathlib import Path

import cv2
import numpy as np

# The type of a sample, the samples in a pixel, and the conversion to OpenCV's BGR order.
ENCODINGS = {
    "mono8": ("u1", 1, None),
    "16UC1": ("<u2", 1, None),
    "32FC1": ("<f4", 1, None),
    "bgr8": ("u1", 3, None),
    "8UC3": ("u1", 3, None),
    "rgb8": ("u1", 3, cv2.COLOR_RGB2BGR),
    "rgb16": ("<u2", 3, cv2.COLOR_RGB2BGR),
    "bgra8": ("u1", 4, None),
    "rgba8": ("u1", 4, cv2.COLOR_RGBA2BGRA),
    "bayer_rggb8": ("u1", 1, cv2.COLOR_BayerRGGB2BGR),
    "bayer_bggr8": ("u1", 1, cv2.COLOR_BayerBGGR2BGR),
    "bayer_gbrg8": ("u1", 1, cv2.COLOR_BayerGBRG2BGR),
    "bayer_grbg16": ("<u2", 1, cv2.COLOR_BayerGRBG2BGR),
    "yuv422": ("u1", 2, cv2.COLOR_YUV2BGR_UYVY),
    "yuv422_yuy2": ("u1", 2, cv2.COLOR_YUV2BGR_YUY2),
}


def main(folder: Path, height: int) -> None:
    for encoding, (sample, channels, conversion) in ENCODINGS.items():
        frame = np.fromfile(folder / f"{encoding}.frame", sample).reshape(height, -1, channels)
        expected = frame.squeeze() if conversion is None else cv2.cvtColor(frame, conversion)
        (file,) = folder.glob(f"{encoding}.p*")
        written = cv2.imread(str(file), cv2.IMREAD_UNCHANGED)
        assert written is not None, f"{file} is no image"
        assert (written.shape, written.dtype) == (expected.shape, expected.dtype), encoding
        print(encoding, np.abs(written.astype(float) - expected)[1:-1, 1:-1].max())


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
