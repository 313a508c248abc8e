"""Compresses each file of a folder with the reference lz4, in linked blocks of many sizes."""

import random
import sys
from pathlib import Path

from lz4.frame import LZ4FrameCompressor


def main(folder: Path) -> None:
    sizes = random.Random(1)
    for file in sorted(folder.iterdir()):
        plain = file.read_bytes()
        compressor = LZ4FrameCompressor(block_linked=True, auto_flush=True)
        parts = [compressor.begin()]
        while plain:
            size = sizes.randint(1, 1 << sizes.randint(1, 17))
            parts.append(compressor.compress(plain[:size]))
            plain = plain[size:]
        file.with_suffix(".lz4").write_bytes(b"".join([*parts, compressor.flush()]))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
