#!/bin/sh
# An animation has a frame for each step, and its last frame shows what the search or walk did.
# shellcheck source=tests/support/common.sh
. "$SOURCE_DIR/tests/support/common.sh"

if [ "$WITH_CGIF" = no ]; then
    run 2 find bar --image bar.gif
    has err 'install libcgif-dev'
    [ ! -e bar.gif ] || fail "a file was left"
    exit
fi
need_command python3

printf 'tacpath 2\ndiagonals none\ncase 0,0 4,0\nthreat 0,2 9 1 patrol 4,2\nmap\n.....\n#....\n.....\n' \
    >row.tac
run 0 find row.tac -s astar --image search.gif
run 0 find row.tac -s astar --step 2 --image part.GIF
run 0 find row.tac -s astar --walk --image walk.gif
run 0 find row.tac --to 0,0 --walk --image still.gif
run 1 find row.tac --to 0,1 --nearest --image nearest.gif
run 0 find tactical-3 -s astar --image long.gif

python3 - <<'END'
import struct

def unpack(data, bits):
    """GIF's kind of LZW."""
    stream, clear = int.from_bytes(data, "little"), 1 << bits
    pixels, width = bytearray(), bits + 1
    while True:
        code, stream = stream & ((1 << width) - 1), stream >> width
        if code == clear + 1:
            return pixels
        if code == clear:
            table, width, last = [bytes([i]) for i in range(clear)] + [b"", b""], bits + 1, None
            continue
        entry = table[code] if code < len(table) else last + last[:1]
        if last and len(table) < 4096:
            table.append(last + entry[:1])
            width += len(table) == 1 << width and width < 12
        pixels += entry
        last = entry

def frames(path, decode=True):
    """Yields, for each frame, a function that gives the colour at the middle of a cell."""
    file = open(path, "rb")
    signature, width, height, flags, _ = struct.unpack("<6sHHBH", file.read(13))
    assert signature == b"GIF89a"
    palette = [file.read(3).hex() for _ in range(2 << (flags & 7))]
    screen, see_through = bytearray(width * height), None

    def blocks():
        return b"".join(iter(lambda: file.read(file.read(1)[0]), b""))

    while (kind := file.read(1)) != b";":
        if kind == b"!":
            label, data = file.read(1), blocks()
            if label == b"\xf9":
                see_through = data[3] if data[0] & 1 else None
            continue
        left, top, across, _, _, bits = struct.unpack("<HHHHBB", file.read(10))
        data = blocks()
        for i, ink in enumerate(unpack(data, bits) if decode else []):
            if ink != see_through:
                screen[(top + i // across) * width + left + i % across] = ink
        yield lambda x, y: palette[screen[(24 * y + 12) * width + 24 * x + 12]]

def places(path, colour, y):
    return [[x for x in range(5) if at(x, y) == colour] for at in frames(path)]

CURRENT, ROUTE, WALL, THREAT = "ffb000", "5b1fa8", "33373d", "b3141a"
assert places("search.gif", CURRENT, 0) == [[], [0], [1], [2], [3], []]
assert places("search.gif", ROUTE, 0) == [[]] * 5 + [[1, 2, 3]]
assert places("search.gif", WALL, 1) == [[0]] * 6
assert places("part.GIF", CURRENT, 0) == [[], [0], [1]]
assert places("walk.gif", CURRENT, 0) == [[0], [1], [2], [3], [4]]
assert len(list(frames("long.gif", decode=False))) == 151
END
