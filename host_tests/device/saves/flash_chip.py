"""Real littlefs over a block device in RAM, with a Pico's parameters."""

import vfs
from errno import EIO

from standin.system import os

BLOCK_SIZE = 4096
BLOCKS = 352
_ERASED = b"\xff" * BLOCK_SIZE


class FlashChip:
    """`cuts` collects what the flash would hold if the power failed at each write or erase."""

    def __init__(self, blocks=None):
        self.blocks = blocks or {}
        self.erases = 0
        self.failing = False
        self.cuts = None

    def readblocks(self, block, buffer, offset=0):
        buffer[:] = memoryview(self.blocks.get(block, _ERASED))[offset : offset + len(buffer)]

    def writeblocks(self, block, data, offset=0):
        if self.failing:
            return -EIO
        old = self.blocks.get(block, _ERASED)
        equal_to_erased = old[offset : offset + len(data)] == _ERASED[: len(data)]
        assert equal_to_erased, "flash written without an erase"
        lengths = (0, 1, 40, len(data) // 2, len(data))
        self._change(block, [old[:offset] + data[:n] + old[offset + n :] for n in lengths])
        return 0

    def ioctl(self, operation, block):
        if operation == 6:
            if self.failing:
                return -EIO
            self.erases += 1
            old = self.blocks.get(block, _ERASED)
            half = BLOCK_SIZE // 2
            stages = [old, _ERASED[:half] + old[half:], old[:half] + _ERASED[half:], _ERASED]
            self._change(block, stages)
        return {4: BLOCKS, 5: BLOCK_SIZE}.get(operation, 0)

    def _change(self, block, stages):
        for stage in stages:
            self.blocks[block] = stage
            if self.cuts is not None:
                self.cuts.append(dict(self.blocks))


def mount(chip, place):
    try:
        vfs.umount(place)
    except OSError:
        pass
    vfs.mount(vfs.VfsLfs2(chip, progsize=256), place)


def new_flash():
    """Formatted, mounted, and the working folder."""
    chip = FlashChip()
    vfs.VfsLfs2.mkfs(chip, progsize=256)
    mount(chip, "/flash")
    os.chdir("/flash")
    return chip
