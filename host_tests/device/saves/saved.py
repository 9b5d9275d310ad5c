"""Ways to set up and look at the saves folder of the simulated flash."""

from blackjack.saves import Profile
from hal.storage import Storage
from standin.system import os

from flash_chip import new_flash


def read(name):
    with open(name, "rb") as file:
        return file.read()


def write(name, data):
    with open(name, "wb") as file:
        file.write(data)


def files():
    return {name: read("saves/" + name) for name in os.listdir("saves")}


def restart(folder="saves"):
    return Profile(Storage(folder))


def flash_with(sample):
    """A new flash, holding a folder of host_tests/data."""
    chip = new_flash()
    os.mkdir("saves")
    source = os.getenv("HOST_TESTS") + "/data/" + sample
    for name in os.listdir(source):
        write("saves/" + name, read(source + "/" + name))
    return chip


def two_saves():
    """The newer copy, which is player1.b, has 222 chips, and the older 111."""
    new_flash()
    profile = restart()
    for profile.player().chips in (111, 222):
        profile.write()
    return read("saves/player1.b")


def figures(tally):
    return tally.wins, tally.losses, tally.pushes, tally.naturals, tally.streak, tally.best_streak
