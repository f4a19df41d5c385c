"""Usage: make_png.py FILE KIND DEPTH ROWS [interlaced | WIDTHxHEIGHT]

Writes a PNG. KIND is grey, grey-alpha, rgb, rgba or palette. ROWS is like "0 255/255 0", with
colons between a pixel's channels; for a palette they are R:G:B:A. A size makes the picture that
large and all black instead.
"""
import struct
import sys
import zlib

COLOUR_TYPES = {"grey": 0, "rgb": 2, "palette": 3, "grey-alpha": 4, "rgba": 6}
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def scanline(pixels, depth):
    bits = "".join(format(channel, f"0{depth}b") for pixel in pixels for channel in pixel)
    bits += "0" * (-len(bits) % 8)
    return b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big")


def main(path, kind, depth, text, manner=""):
    depth = int(depth)
    rows = [[tuple(map(int, pixel.split(":"))) for pixel in row.split()] for row in text.split("/")]
    width, height, tables = len(rows[0]), len(rows), b""
    if kind == "palette":
        colours = sorted({pixel for row in rows for pixel in row})
        rows = [[(colours.index(pixel),) for pixel in row] for row in rows]
        tables = chunk(b"PLTE", b"".join(bytes(colour[:3]) for colour in colours))
        tables += chunk(b"tRNS", bytes(colour[3] for colour in colours))
    interlaced = manner == "interlaced"
    data = b"".join(scanline(row[x::dx], depth)
                    for x, y, dx, dy in (ADAM7 if interlaced else [(0, 0, 1, 1)])
                    for row in rows[y::dy] if x < width)
    if "x" in manner:
        width, height = map(int, manner.split("x"))
        data = bytes((1 + (width * depth + 7) // 8) * height)
    header = struct.pack(">IIBBBBB", width, height, depth, COLOUR_TYPES[kind], 0, 0, interlaced)
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + tables +
                   chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b""))


main(*sys.argv[1:])
