"""Programs that are made at random print the same as written and as built.

They have few names, so that globals, parameters, attributes and imports keep meeting.
"""

import random

import pytest

from built import compare, program

VALUES = ["card", "cards", "TOTAL", "_a", "_b", "hit"]
FUNCTIONS = ["deal", "draw", "_c"]
ATTRIBUTES = ["card", "draw", "_a", "_b", "_score", "_on_hit"]
LITERALS = ["0", "7", "-3", "None", "'HIT'", "'a long line of words'", "('Two words here', 2)"]


class Author:
    """Writes modules that each use only what is defined before, so that most of them run."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.pick = self.random.choice
        self.exports = {}

    def module(self, name):
        self.values, self.functions, self.classes = [], [], []
        lines = [self.imports(other) for other in self.exports if self.random.random() < 0.5]
        for _ in range(self.random.randint(2, 6)):
            lines.append(self.pick([self.constant, self.function, self.kind])())
        if self.random.random() < 0.2:
            lines.append(self.something_unusual(name))
        own = [each for each in self.values + self.functions + self.classes if "." not in each]
        self.exports[name] = [(each, self.list_of(each)) for each in own]
        results = ", ".join(self.expression([], 2) for _ in range(4))
        return "\n".join([*lines, f"def run():\n return [{results}]"])

    def list_of(self, name):
        return next(kind for kind in ("values", "functions", "classes") if name in vars(self)[kind])

    def new(self, names):
        taken = self.values + self.functions + self.classes
        free = [name for name in names if name not in taken]
        spare = f"extra{len(taken)}"
        # An import may have it. A class in a function's place would print its address.
        while spare in taken:
            spare += "x"
        return self.pick(free) if free else spare

    def imports(self, other):
        name, kind = self.pick(self.exports[other])
        if self.random.random() < 0.3:
            vars(self)[kind].append(f"{other}.{name}")
            return f"from . import {other}"
        alias = self.new([name])
        vars(self)[kind].append(alias)
        return f"from .{other} import {name} as {alias}"

    def constant(self):
        value = self.pick([self.pick(LITERALS), self.expression([], 1)])
        self.values.append(self.new(VALUES))
        return f"{self.values[-1]} = {value}"

    def function(self):
        first, second, local = self.random.sample(VALUES, 3)
        default = self.expression([], 0)
        body = f"{local} = {first}\n return {self.expression([first, second, local], 2)}"
        call = self.pick(["", f", {second}=1", f", **{{{second!r}: 2}}"])
        name = self.new(FUNCTIONS)
        inner = f"inner_{name}"
        self.functions.append(name)
        return (
            f"def {inner}({first}, {second}={default}):\n {body}\n"
            f"def {name}({local}):\n return {inner}({local}{call})"
        )

    def kind(self):
        base = self.pick([*self.classes, ""])
        first, second = self.random.sample(ATTRIBUTES, 2)
        read = self.pick([f"self.{first}", f"getattr(self, {first!r})", f"self.{second}"])
        start, inherited = ("super().__init__(card)", "super().show()") if base else ("pass", "0")
        source = (
            f"class {(name := self.new(['Hand', 'Shoe']))}({base}):\n"
            f" def __init__(self, card):\n  {start}\n"
            f"  self.{first}, self.{second} = {self.expression(['card'], 1)}, card\n"
            f" def show(self):\n  return {read}, {inherited}, {self.expression([], 1)}"
        )
        self.classes.append(name)
        return source

    def something_unusual(self, module):
        name = self.pick([*self.values, "spare"])
        return self.pick(
            [
                f"print({module!r}, {self.expression([], 1)})",
                f"{name} = {self.pick(LITERALS)}",
                f"for {name} in (1, 2): pass",
                "try:\n import no_such_thing\nexcept ImportError:\n pass",
            ]
        )

    def expression(self, variables, depth):
        if depth == 0:
            return self.pick([self.pick(LITERALS), *variables, *self.values])
        name = self.pick(VALUES)
        part = self.expression(variables, depth - 1)
        inner = self.expression([*variables, name], depth - 1)
        forms = [
            f"({part}, {self.expression(variables, 0)})",
            f"[{inner} for {name} in [{part}]]",
            f"(lambda {name}={part}: {inner})()",
            f"'{{}} is on the table'.format({part})",
        ]
        forms += [f"{function}({part})" for function in self.functions]
        forms += [f"{kind}({part}).show()" for kind in self.classes]
        return self.pick(forms)


def check(seeds, folder):
    """Each seed gives five modules, some of them resident. All are built and run together."""
    modules, resident = {}, []
    for seed in seeds:
        author = Author(seed)
        names = [f"game{seed}{letter}" for letter in "vwxyz"]
        modules |= {name: author.module(name) for name in names}
        resident += author.random.sample(names, author.random.randint(0, 1))
    apps = [name for name in modules if name[-1] in "xyz"]
    output, left = compare(program(modules, apps, resident), folder)
    return output.count(" raised "), len(left), len(modules)


def test_generated_programs_mean_the_same_when_built(tmp_path):
    counts = [check(range(seed, seed + 2), tmp_path / str(seed)) for seed in range(0, 12, 2)]
    raised, left, modules = map(sum, zip(*counts))
    # Or the comparison would prove little.
    assert raised < modules // 10
    assert left < modules // 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 1100, 2))
def test_many_more_generated_programs(seed, tmp_path):
    check([seed, seed + 1], tmp_path)
