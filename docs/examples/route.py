"""libtacpath from Python, with nothing but ctypes.

    python3 route.py two-bars.tac

If the library is installed where the system does not look, set LD_LIBRARY_PATH.
"""
import ctypes as c
import os
import sys
from contextlib import ExitStack

UNLIMITED = 2**64 - 1


class Point(c.Structure):
    _fields_ = [("x", c.c_int32), ("y", c.c_int32)]


class Error(c.Structure):
    _fields_ = [("status", c.c_int), ("line", c.c_int32), ("message", c.c_char * 504)]


lib = c.CDLL("libtacpath.so.1")
handle, text, error_out, point_out = c.c_void_p, c.c_char_p, c.POINTER(Error), c.POINTER(Point)
for name, result, *arguments in [
    ("map_load", handle, text, text, error_out),
    ("map_get_case", c.c_bool, handle, c.c_size_t, point_out, point_out),
    ("map_free", None, handle),
    ("field_new", handle, handle, text, error_out),
    ("field_prepare", c.c_int, handle, handle, c.c_uint64, error_out),
    ("field_free", None, handle),
    ("search_new", handle, handle, text, error_out),
    ("search_find", c.c_int, handle, Point, Point, error_out),
    ("search_route", point_out, handle, c.POINTER(c.c_size_t)),
    ("search_cost", c.c_double, handle),
    ("search_free", None, handle),
]:
    function = getattr(lib, "tacpath_" + name)
    function.restype, function.argtypes = result, arguments


def call(function, *arguments):
    """Calls a function that takes an error last, and raises it if it was written."""
    error = Error()
    result = function(*arguments, error)
    if error.status < 0:
        raise RuntimeError(error.message.decode())
    return result


def first_route(path):
    """The cells and the cost of the best route for a scene's first case."""
    with ExitStack() as cleanup:
        grid = call(lib.tacpath_map_load, os.fsencode(path), None)
        cleanup.callback(lib.tacpath_map_free, grid)
        field = call(lib.tacpath_field_new, grid, None)
        cleanup.callback(lib.tacpath_field_free, field)
        search = call(lib.tacpath_search_new, field, b"jps")
        cleanup.callback(lib.tacpath_search_free, search)

        start, goal, count = Point(), Point(), c.c_size_t()
        if not lib.tacpath_map_get_case(grid, 0, start, goal):
            raise RuntimeError("the scene has no case")
        call(lib.tacpath_field_prepare, field, search, UNLIMITED)
        if call(lib.tacpath_search_find, search, start, goal) != 0:
            raise RuntimeError("no route")
        route = lib.tacpath_search_route(search, count)
        return [(cell.x, cell.y) for cell in route[: count.value]], lib.tacpath_search_cost(search)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: route.py SCENE")
    cells, cost = first_route(sys.argv[1])
    print(*(f"{x},{y}" for x, y in cells), f"costs {cost:f}")
