"""usage: list_chunks.py FILE

Prints where each chunk of a bag or an MCAP file ends, and how many messages it holds.
"""

import sys
from pathlib import Path

from mcap.reader import SeekingReader
from mcap.records import Chunk, Message
from mcap.stream_reader import StreamReader, breakup_chunk
from rosbags.rosbag1 import Reader


def main(path: Path) -> None:
    if path.suffix == ".bag":
        with Reader(path) as bag:
            for info in bag.chunk_infos:
                chunk = bag.chunks[info.pos]
                print(chunk.datapos + chunk.datasize, sum(info.connection_counts.values()))
        return
    with path.open("rb") as file:
        summary = SeekingReader(file).get_summary()
        assert summary
        file.seek(0)
        records = StreamReader(file, emit_chunks=True).records
        chunks = (record for record in records if isinstance(record, Chunk))
        for index, packed in zip(summary.chunk_indexes, chunks, strict=True):
            count = sum(isinstance(record, Message) for record in breakup_chunk(packed))
            print(index.chunk_start_offset + index.chunk_length, count)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
