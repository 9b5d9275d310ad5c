"""The other ways to write a setting that the Pico takes. The desktop takes these and more."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A line number, and the name and the value as they are written.
    Setting = tuple[int, str, str]

# Other programs' wiring has these, and they do no harm if they are right.
PANEL_SIZE = {"width": 128, "height": 64}
# Most of these are what is printed on a module.
_SPI_NAMES = {"d0": "sck", "clk": "sck", "d1": "mosi", "din": "mosi"}
_OTHER_NAMES = {"stand": "stay", "rst": "reset", "res": "reset"} | _SPI_NAMES
_WORDS = {"true": True, "false": False, "none": None}
_WRAPPERS = ("", "const", "micropython.const", "pin", "machine.pin")
# Modules print the address shifted left by one bit, as it is sent.
_PRINTED_ADDRESSES = {0x78: 0x3C, 0x7A: 0x3D}


def by_name(settings: "list[Setting]") -> "dict[str, Setting]":
    """Of a setting that is given twice, the last counts."""
    named = {name_of(setting[1]): setting for setting in settings}
    pins = [name for name, (_, _, text) in named.items() if text.lower() != "none"]
    # Many SPI modules print SCL and SDA for SCK and MOSI. Their DC pin tells them from I2C.
    for printed, meant in (("scl", "sck"), ("sda", "mosi")):
        if "dc" in pins and printed in pins and meant not in pins:
            named[meant] = named.pop(printed)
    return named


def values_of(named: "dict[str, Setting]") -> "dict[str, object]":
    values = {name: value_of(name, text) for name, (_, _, text) in named.items()}
    for name, size in PANEL_SIZE.items():
        if values.get(name) == size:
            del values[name]
    return values


def name_of(written: str) -> str:
    name = written.split(":")[0].strip().lower()
    name = name.replace("_pin", "").replace("pin_", "")
    return _OTHER_NAMES.get(name, name)


def value_of(name: str, text: str) -> object:
    """A number, True, False or None, or else the word in lower case."""
    word = text.lower()
    while word.endswith(")") and word.split("(")[0].strip() in _WRAPPERS:
        word = word[word.index("(") + 1 : -1].strip()
    if word[:1] in "'\"" and word.endswith(word[:1]):
        word = word.strip(word[:1]).strip()
    for prefix in ("gpio", "gp", "board.gp"):
        if word.startswith(prefix):
            word = word[len(prefix) :]
    try:
        number = int(word, 0 if word[:2] in ("0x", "0o", "0b") else 10)
    except ValueError:
        return _WORDS.get(word, word)
    return _PRINTED_ADDRESSES.get(number, number) if name == "address" else number
