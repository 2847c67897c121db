"""Plays a badge in QEMU, as a player would. Usage: play_badge.py english|spanish|rust FIRMWARE.elf"""

import os
import re
import select
import subprocess
import sys
import tempfile
from pathlib import Path

RAM, RAM_SIZE, PAINT = 0x20000000, 4096, b"\xa5"
# Ctrl-A and C turn the terminal from the serial line to QEMU's monitor, or back.
SWITCH = "\x01c"


class Badge:
    def __init__(self, firmware: str, folder: Path) -> None:
        self.firmware, self.folder = firmware, folder
        (folder / "paint").write_bytes(PAINT * RAM_SIZE)
        command = ["qemu-system-arm", "-M", "microbit", "-display", "none", "-serial", "mon:stdio", "-kernel", firmware]
        command += ["-device", f"loader,file={folder}/paint,addr={RAM},force-raw=on"]
        self.qemu = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
        self.deepest_stack = 0

    def send(self, keys: str, until: str) -> str:
        """Types the keys, and gives what is printed up to a prompt."""
        assert self.qemu.stdin and self.qemu.stdout
        self.qemu.stdin.write(keys.encode())
        printed = b""
        while until.encode() not in printed:
            assert select.select([self.qemu.stdout], [], [], 30)[0], f"it hangs after {printed!r}"
            more = os.read(self.qemu.stdout.fileno(), 4096)
            assert more, f"QEMU stopped after {printed!r}"
            printed += more
        return printed.decode()

    def type(self, line: str, wanted: str) -> str:
        printed = self.send(line + "\r", "> ")
        assert wanted in printed, f"{line!r} gave {printed!r}, without {wanted!r}"
        return printed

    def hint(self) -> str:
        return self.type("?", "Try ").split("Try ")[1].split()[0]

    def symbol(self, name: str) -> int:
        listing = subprocess.check_output(["arm-none-eabi-nm", self.firmware], text=True)
        return next(int(line.split()[0], 16) for line in listing.splitlines() if line.endswith(f" {name}"))

    def reset(self, wanted: str) -> None:
        """Notes how deep the stack has gone, since a reset paints the RAM again."""
        self.send(SWITCH, "(qemu) ")
        self.send(f'memsave {RAM} {RAM_SIZE} "{self.folder}/ram"\n', "(qemu) ")
        stack = (self.folder / "ram").read_bytes()[self.symbol("bss_end") - RAM :].lstrip(PAINT)
        self.deepest_stack = max(self.deepest_stack, len(stack))
        self.send("stop\n", "(qemu) ")
        self.send("system_reset\n", "(qemu) ")
        printed = self.send("cont\n" + SWITCH, "> ")
        assert wanted in printed, f"a reset gave {printed!r}, without {wanted!r}"

    def check_stack(self) -> None:
        print(f"the stack took {self.deepest_stack} bytes, of {self.symbol('game_stack')}")
        assert 0 < self.deepest_stack <= self.symbol("game_stack")


def first_moves(badge: Badge) -> None:
    assert badge.hint() == "tense"
    badge.type("DENSE", "No: a word repeated")
    badge.type("zzzzz", "No: not a word in the list")
    badge.type("sense", "dense sense ... heave, 5 to go")
    badge.type("-", "dense ... heave, 5 to go")
    badge.type("Tenxñ\x7f\bse", "dense tense ... heave, 4 to go")


def english(badge: Badge) -> None:
    first_moves(badge)
    badge.reset("Day 1\r\ndense tense ... heave, 4 to go")
    for word in ["tease", "lease", "leave"]:
        badge.type(word, f"{word} ... heave")
    badge.type("heave", "Solved in 5: par!\r\nDay 2")
    badge.reset("Day 2\r\nminer ... sewer")
    badge.type("ñ" * 40, "No: not a word in the list")
    badge.type("!", "At par: miner liner liver lever sever sewer\r\nDay 3")
    badge.reset("Day 3")
    badge.check_stack()


def spanish(badge: Badge) -> None:
    """Its puzzles take six steps. It plays each hint in capitals, until one has had an ñ."""
    assert re.search(r"At par:( \w+){7}\r\n", badge.type("!", "At par:"))
    hint = ""
    for _ in range(2000):
        hint = badge.hint()
        printed = badge.type(hint.upper().replace("A", "Á"), "")
        assert "No:" not in printed, printed
        if "ñ" in hint and "Solved" not in printed:
            break
    assert "ñ" in hint
    badge.reset(f"{hint} ... ")
    badge.check_stack()


def rust(badge: Badge) -> None:
    first_moves(badge)
    for word in ["tease", "lease", "leave"]:
        badge.type(word, f"{word} ... heave")
    badge.type("heave", "takes 5, and par is 5.")
    badge.type("!", "At par: miner liner liver lever sever sewer")


def main() -> None:
    play = {"english": english, "spanish": spanish, "rust": rust}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        badge = Badge(sys.argv[2], Path(folder))
        try:
            badge.send("", "> ")
            play(badge)
        finally:
            badge.qemu.kill()
    print(f"the badge, in {sys.argv[1]}: played")


if __name__ == "__main__":
    main()
