"""A robot for Battle Simulator 3000. Fill in build and turn, and then try it:

    battlesim simulate robowar --left "run:python3 robot.py" --right turret:6/1/0
"""

import sys

sys.stdout = sys.stderr  # So that print goes to the robot's log.

NAME = ""  # What it fights under. Empty means the name of this file.
memory = {}  # For whatever you want to remember. It is emptied before each battle.


def build() -> dict:
    """Spreads up to ten points."""
    return {"attack": 6, "defense": 2, "speed": 2}


def turn(me: "Fighter", foe: "Fighter", battle: "Battle") -> "Order":
    """Gives one round's order."""
    if battle.distance > 8:
        return advance(2)
    return fire()


# ---------------------------------------------------------------------------
# The rest talks to the game. You need not change it, but it lists all that a
# robot can see and do.

_yours = dict(globals())  # They are put back at the end, so that no name below replaces one.
sys.path.append(sys.path.pop(0))  # Or a robot called random.py would hide that module.

import json as _json
import os as _os
import random as _random
import traceback as _traceback
from types import SimpleNamespace
from typing import Callable, List, Optional


class Order:
    def __init__(self, name: str, metres: float = 0) -> None:
        if isinstance(metres, str) or metres != int(metres):
            raise ValueError(f"{metres!r} is not a whole number: write one such as 2, or round(2.4)")
        self.name, self.metres = name, int(metres)
        self.line = sys._getframe(2).f_lineno

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other)

    def __repr__(self) -> str:
        return f"{self.name}({self.metres or ''})"


def advance(metres: int) -> Order:
    """Moves toward the foe. The metres are cut to your speed."""
    return Order("advance", metres)


def retreat(metres: int) -> Order:
    return Order("retreat", metres)


def act(action: str) -> Order:
    """Orders an action by its name."""
    return Order(action)


def _order(name: str) -> Callable[[], Order]:
    def order() -> Order:
        return Order(name)

    order.__name__ = name
    return order


fire, hold = map(_order, ["fire", "hold"])
# The Arena's, for a robot, the Warrior and the Mugwump. Ask me.can("ram") first.
missile, mortar, ram, brace = map(_order, ["missile", "mortar", "ram", "brace"])
sword, sunbeam, charge, shield = map(_order, ["sword", "sunbeam", "charge", "shield"])
claws, boulder, fangs, lick = map(_order, ["claws", "boulder", "fangs", "lick"])
_ACTIONS = "fire missile mortar ram brace sword sunbeam charge shield claws boulder fangs lick".split()


def roll(sides: int) -> int:
    """The robot's own die. It, and the random module, repeat with the game's seed."""
    return _random.randint(1, sides if 2 <= sides <= 100 else 20)


class Fighter:
    energy: float
    max_energy: float
    position: int  # From 0 to 19.
    room: int  # The metres between it and the wall behind it.
    attack: int
    defense: int
    speed: int
    last_order: str  # Such as "fire" or "advance". In round 1 it is "none".
    last_metres: int
    first: bool  # Whether it acts first in this round of the Arena.
    shelled: bool  # Whether a shell lands on its place at the end of this round.
    ready: List[str]  # The actions that it can order now.
    actions: List[str]
    side: str  # "left" or "right".
    body: str  # "robot", "warrior" or "mugwump".

    __slots__ = ("__dict__", "_turn", "_who")

    def can(self, action: str) -> bool:
        """Whether it can order that now."""
        return self.wait(action) == 0

    def wait(self, action: str) -> int:
        """The rounds until it can."""
        slot = self._slot(action)
        return self._turn["battle"]["max_rounds"] if slot is None else self._turn["waits"][self._who][slot]

    def chance(self, action: str, distance: Optional[int] = None) -> float:
        """To hit, from 0 to 1."""
        return self._figure("chance", action, distance)

    def expected_damage(self, action: "str | int" = "fire", distance: Optional[int] = None) -> float:
        """On average, misses counted, to a foe that stays put and does not brace."""
        if not isinstance(action, str):
            action, distance = "fire", action
        return self.chance(action, distance) * self._figure("damage", action, distance)

    def reach(self, action: str) -> int:
        """The furthest distance at which it can do damage."""
        return next((metres for metres in range(19, 0, -1) if self.expected_damage(action, metres) > 0), 0)

    def move_cost(self, metres: int) -> float:
        return self._table("move_cost")[min(abs(int(metres)), self.speed)]

    def position_after(self, metres: int) -> int:
        """Where advance(metres) would end, if the foe stayed put."""
        low, high = sorted(self._turn["stops"][self._who])
        return min(max(self.position + int(metres if self.side == "left" else -metres), low), high)

    def _table(self, name: str) -> list:
        return self._turn["tables"][self._who][name]

    def _slot(self, action: str) -> Optional[int]:
        if action in self.actions:
            return self.actions.index(action)
        if callable(action):
            raise TypeError(f'an action is named in quotes, as in me.can("{action.__name__}")')
        if action not in _ACTIONS:
            raise ValueError(f"there is no action called {action!r}: this fighter has {self.actions}")
        return 0 if action == self._table("fire") else None

    def _figure(self, name: str, action: str, distance: Optional[int]) -> float:
        slot = self._slot(action)
        figures = [0.0] if slot is None else self._table(name)[slot]
        metres = self._turn["battle"]["distance"] if distance is None else int(distance)
        return figures[min(max(metres, 1), len(figures)) - 1]

    def __repr__(self) -> str:
        return repr(vars(self))


class Battle:
    distance: int  # The metres between the two.
    round: int  # From 1.
    max_rounds: int
    rules: str  # "classic" or "arena".
    walls: List[int]  # The first and the last place that can be stood on.
    walls_closing: bool
    shells: list  # Each has a position, a radius, an average damage, and mine.

    __slots__ = ("__dict__", "_turn")

    def is_shelled(self, place: int) -> bool:
        """Whether a shell lands there at the end of this round."""
        return place in self._turn["shelled"]

    def __repr__(self) -> str:
        return repr(vars(self))


def _take_turn(message: dict, wants_notes: bool) -> str:
    me, foe, battle = Fighter(), Fighter(), Battle()
    me.__dict__, foe.__dict__, battle.__dict__ = message["me"], message["foe"], message["battle"]
    me._turn = foe._turn = battle._turn = message
    me._who, foe._who = 0, 1
    if battle.shells:
        battle.shells = [SimpleNamespace(**shell) for shell in battle.shells]
    order = turn(me, foe, battle)
    if not isinstance(order, Order):
        given = order.__name__ if callable(order) else f"{order!r:.40}"
        raise TypeError(f"turn returned {given}, not an order: write `return fire()`, with its brackets")
    notes = f',"memory":{_json.dumps(repr(memory)[:1000])}' if wants_notes and memory else ""
    return f'{{"order":{_json.dumps(order.name)},"metres":{order.metres},"line":{order.line}{notes}}}'


def _greet() -> str:
    points = build()
    if not isinstance(points, dict):
        raise TypeError(f'build returned {points!r:.40}: return {{"attack": 6, "defense": 2, "speed": 2}} or the like')
    return _json.dumps({"name": NAME, "build": points})


def _report(error: BaseException) -> str:
    """Logs the calls that are yours, and tells the game of the last."""
    calls = _traceback.extract_tb(error.__traceback__)
    yours = [call for call in calls if call.filename == calls[0].filename and call.lineno < _KIT_BEGINS]
    print("".join(_traceback.format_list(yours)), end="")
    words = f"{type(error).__name__}: {error}"[:1000]
    print(words)
    return _json.dumps({"error": words, "line": yours[-1].lineno if yours else None})


def _play() -> None:
    if sys.stdin.isatty() and "BATTLESIM_PROGRAM" not in _os.environ:
        sys.exit(__doc__)
    sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    parse, tables, wants_notes = _json.JSONDecoder().raw_decode, None, False
    for line in sys.stdin.buffer:
        message, _ = parse(line.decode())
        try:
            if message["type"] == "turn":
                tables = message.setdefault("tables", tables)
                answer = _take_turn(message, wants_notes)
            elif message["type"] == "hello":
                answer = _greet()
            else:
                if message["type"] == "battle":
                    wants_notes = message.get("notes", False)
                    _random.seed(message["seed"])
                    memory.clear()
                continue
        except (Exception, SystemExit) as error:
            answer = _report(error)
        sys.stderr.flush()
        _os.write(1, f"{answer}\n".encode())


_KIT_BEGINS = Order.__init__.__code__.co_firstlineno
globals().update(_yours)

if __name__ == "__main__":
    _play()
