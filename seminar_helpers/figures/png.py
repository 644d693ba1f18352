"""A frame as a PNG file, quickly.

Pillow tries several filters on every row, which takes longer than compressing the rows and gains
nothing on a plot. Without them, a frame is ready a third sooner: see benchmarks/figures.py.
"""

import struct
import zlib

from PIL import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
BITS, RGB = 8, 2  # PNG's codes for a byte each of red, green and blue


def quick_png(image: Image.Image) -> bytes:
    header = struct.pack(">IIBBBBB", image.width, image.height, BITS, RGB, 0, 0, 0)
    # Each row must start with the byte 0, for "no filter". Pillow can put one after each row.
    padded_rows = image.tobytes("raw", "RGB", 3 * image.width + 1)
    compressor = zlib.compressobj(level=1)
    data = compressor.compress(b"\0")
    data += compressor.compress(memoryview(padded_rows)[:-1])
    data += compressor.flush()
    return SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", data) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    length = struct.pack(">I", len(data))
    checksum = struct.pack(">I", zlib.crc32(kind + data))
    return length + kind + data + checksum
