"""What can be changed about the rules."""

from pygames.core.options import Option, Options

ID = "dicey"
OPTIONS = Options(Option("faces", 6, range(2, 21)), presets={"plain": {}, "d20": {"faces": 20}})
