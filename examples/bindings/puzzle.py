"""Draws a puzzle and checks two ladders, through ctypes.

Usage: python3 puzzle.py LIBRARY WORD_LIST, where LIBRARY is libword_ladder.so, .dylib or word_ladder.dll.
"""

import ctypes
import sys
from contextlib import ExitStack
from ctypes import POINTER, byref, c_char_p, c_int32, c_size_t, c_uint32, c_uint64, c_void_p
from pathlib import Path

NONE = 2  # WORD_LADDER_NONE: there is no such puzzle
LETTERS, STEPS, SEED = 3, 4, 1


class Verdict(ctypes.Structure):
    _fields_ = (
        ("fault", c_int32),
        ("index", c_size_t),
        ("steps", c_size_t),
        ("par", c_size_t),
        ("reserved", c_size_t * 4),
    )


def load(path: str) -> ctypes.CDLL:
    """Declares each function as word_ladder.h does. Left undeclared, ctypes would cut a handle to 32 bits."""
    library = ctypes.CDLL(path)
    status, handle, text, texts = c_int32, c_void_p, c_char_p, POINTER(c_char_p)
    for name, result, arguments in [
        ("dict_from_text", status, [text, c_size_t, c_uint32, c_void_p, POINTER(handle)]),
        ("dict_free", None, [handle]),
        ("solver_new", status, [handle, POINTER(handle)]),
        ("solver_puzzle", status, [handle, c_size_t, c_size_t, c_uint64, texts, texts]),
        ("solver_search", status, [handle, text, text, c_uint32, POINTER(c_size_t), POINTER(c_uint64)]),
        ("solver_familiar", status, [handle, texts, c_size_t]),
        ("solver_check_puzzle", status, [handle, text, text, texts, c_size_t, POINTER(Verdict)]),
        ("solver_free", None, [handle]),
        ("status_text", text, [status]),
        ("fault_text", text, [c_int32]),
    ]:
        function = getattr(library, f"word_ladder_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def play(c: ctypes.CDLL, word_list: bytes) -> None:
    def must(status: int) -> int:
        if status < 0:
            raise RuntimeError(c.word_ladder_status_text(status).decode())
        return status

    # The stack frees in reverse order, as it must: a dictionary outlives its solver.
    with ExitStack() as stack:
        dictionary, solver = c_void_p(), c_void_p()
        must(c.word_ladder_dict_from_text(word_list, len(word_list), 0, None, byref(dictionary)))
        stack.callback(c.word_ladder_dict_free, dictionary)
        must(c.word_ladder_solver_new(dictionary, byref(solver)))
        stack.callback(c.word_ladder_solver_free, solver)

        # The words that come back are the dictionary's, and are not freed.
        start, end = c_char_p(), c_char_p()
        if must(c.word_ladder_solver_puzzle(solver, LETTERS, STEPS, SEED, byref(start), byref(end))) == NONE:
            raise RuntimeError("the list has no such puzzle")
        length, count = c_size_t(), c_uint64()
        must(c.word_ladder_solver_search(solver, start, end, 0, byref(length), byref(count)))
        answer = (c_char_p * length.value)()
        must(c.word_ladder_solver_familiar(solver, answer, len(answer)))
        words = [word.decode() for word in answer if word]
        print(f"From {words[0]} to {words[-1]}")

        for ladder in [words, [words[0], words[-1]]]:
            played, verdict = (c_char_p * len(ladder))(*map(str.encode, ladder)), Verdict()
            must(c.word_ladder_solver_check_puzzle(solver, start, end, played, len(played), byref(verdict)))
            fault = c.word_ladder_fault_text(verdict.fault).decode()
            print(" ".join(ladder), fault if verdict.fault else f"{verdict.steps} steps", sep=": ")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        play(load(sys.argv[1]), Path(sys.argv[2]).read_bytes())
    except (OSError, RuntimeError) as error:
        sys.exit(str(error))
