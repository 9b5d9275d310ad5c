"""Joins the modules that always load together.

Modules are joined if the same entrances need them, so freeing an app frees what it did before.
Then a function, class or constant that only some of those entrances use is moved to a group that
fewer of them load, and one that nothing uses is dropped.
"""

import builtins
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field

from .definitions import Definition
from .entrances import Entrances, resident_stages
from .program import Program, packages_above, reached
from .scopes import module_of


@dataclass(eq=False)
class Group:
    """One module of the result. With no members, it only passes on names from others."""

    name: str
    members: list[str] = field(default_factory=list)
    is_resident: bool = False
    definitions: list[Definition] = field(default_factory=list)
    # For each name that can be asked of it, the global.
    exports: dict[str, str] = field(default_factory=dict)
    # What it must load first, in order, whether or not it uses any of their names.
    needs: list["Group"] = field(default_factory=list)


class Grouping:
    def __init__(
        self, program: Program, definitions: list[Definition], entrances: Entrances, noisy: set[str]
    ) -> None:
        self._program = program
        self._entrances = entrances
        self._definitions = definitions
        self._stages = resident_stages(program)
        self._started, self._finished = program.load_order(self._stages)
        # An effect at start-up must come just where it did among the modules.
        self._keeps_order = any(noisy & program.loaded_with(stage) for stage in self._stages)
        self._stateful = {each.module for each in definitions if not each.is_stateless}
        self._stateful |= program.left.keys()
        self._needs = self._real_needs()
        self._loads = {name: self._loaded_by_import_of(name) for name in entrances.likely}
        self.groups = self._join()
        self._group_of = {member: group for group in self.groups for member in group.members}
        self._place = {each: self._group_of[each.module] for each in definitions}
        self._add_exports()
        self._move_and_drop()
        for definition, group in self._place.items():
            group.definitions.append(definition)
        self.home = {name: group for each, group in self._place.items() for name in each.binds}
        self._add_needs()

    def _real_needs(self) -> dict[str, list[str]]:
        """A module that was imported only for small constants isn't needed, unless it has state."""
        needs = dict(self._program.needs)
        if self._keeps_order:
            return needs
        read: dict[str, set[str]] = defaultdict(set)
        for definition in self._definitions:
            read[definition.module].update(map(module_of, definition.reads))
        for name in self._entrances.likely & self._entrances.exports.keys():
            read[name].update(map(module_of, self._entrances.exports[name].values()))
        for module in self._program.rewritten():
            imported = reached(self._program.needs[module.name], self._program.needs)
            needs[module.name] = sorted(imported & (read[module.name] | self._stateful))
        return needs

    def _loaded_by_import_of(self, name: str) -> set[str]:
        return reached([*packages_above(name), name], self._needs)

    def _join(self) -> list[Group]:
        left = self._program.left.keys()
        resident = set().union(*(self._loads[stage] for stage in self._stages))
        # These are imported by name while resident modules are still loading.
        early = {name for each in left & resident for name in [each, *self._program.needs[each]]}
        if self._keeps_order:
            early = self._entrances.likely & resident
        together: dict[Hashable, list[str]] = defaultdict(list)
        left_so_far = 0
        for name in self._finished:
            users = frozenset(user for user, loads in self._loads.items() if name in loads)
            if name in left:
                left_so_far += 1
                key: Hashable = name
            elif name in resident:
                # What is never freed needn't be kept apart for the sake of later users.
                stage = next(stage for stage in self._stages if stage in users)
                key = stage, left_so_far, users & early
            else:
                key = users, frozenset(reached([name], self._needs) & left)
            together[key].append(name)
        return [
            Group(self._name_for(members, number, resident), members, members[0] in resident)
            for number, members in enumerate(together.values())
        ]

    def _name_for(self, members: list[str], number: int, resident: set[str]) -> str:
        last = members[-1]
        is_entrance = last in (self._stages if last in resident else self._entrances.likely)
        # Such a name would hide the built-in one from the other members.
        hides = any(hasattr(builtins, name) for name in self._entrances.exports.get(last, ()))
        if last in self._program.left or (is_entrance and not hides):
            return last
        # Straight under the top package, it loads no other packages.
        name = f"{last.partition('.')[0]}._{number}"
        while name in self._program.modules:
            name += "_"
        return name

    def _add_exports(self) -> None:
        by_name = {group.name: group for group in self.groups}
        for name, exports in self._entrances.exports.items():
            if name not in by_name:
                by_name[name] = Group(name, needs=[self._group_of[name]])
                self.groups.append(by_name[name])
            by_name[name].exports = exports

    def _links(self, group: Group) -> list[Group]:
        needed = {name for member in group.members for name in self._needs[member]}
        others = (self._group_of[name] for name in self._started if name in needed)
        return [other for other in dict.fromkeys(others) if other is not group]

    def _move_and_drop(self) -> None:
        links = {group: self._links(group) for group in self.groups}
        loaders: dict[Group, set[str]] = defaultdict(set)
        for entrance, modules in self._loads.items():
            for group in reached(map(self._group_of.__getitem__, modules), links):
                loaders[group].add(entrance)
        targets = [each for each in self.groups if each in loaders]
        targets = [each for each in targets if each.name not in self._program.left]
        targets.sort(key=lambda group: len(loaders[group]))
        likely = (group for group in self.groups if group.name in self._entrances.likely)
        pinned = {name for group in likely for name in group.exports.values()}
        exported = {name for group in self.groups for name in group.exports.values()}
        readers = defaultdict(list)
        for definition in self._definitions:
            for name in definition.reads.keys() - definition.binds:
                readers[name].append(definition)

        def best_place(definition: Definition) -> Group | None:
            here = self._place[definition]
            names = definition.binds
            users = {self._place[r] for name in names for r in readers[name] if r in self._place}
            if not users:
                return None if exported.isdisjoint(names) else here
            for group in () if self._keeps_order else targets:
                # A group imports only from those that more entrances load, so there is no circle.
                serves_all = all(loaders[user] < loaders[group] for user in users - {group})
                if serves_all and loaders[group] < loaders[here]:
                    return group
            return here

        free = [each for each in self._definitions if each.is_stateless]
        free = [each for each in free if pinned.isdisjoint(each.binds)]
        before = None
        while before != self._place:
            before = dict(self._place)
            for definition in (each for each in reversed(free) if each in before):
                if place := best_place(definition):
                    self._place[definition] = place
                else:
                    del self._place[definition]

    def _add_needs(self) -> None:
        with_state = {self._group_of[name] for name in self._stateful}
        for group in self.groups:
            wanted = group.needs or self._links(group)
            group.needs = [each for each in wanted if self._keeps_order or each in with_state]
        if self._keeps_order:
            return
        # Importing a name from a group loads it, and all that it needs.
        sources = {group: self._sources(group) for group in self.groups}
        links = {group: sources[group] | set(group.needs) for group in self.groups}
        for group in self.groups:
            if group.name in self._entrances.likely and not group.is_resident:
                # Each import inside another takes 600 bytes of the C stack. With all that it
                # needs listed, innermost first, none is inside another.
                needed = (each for each in reached(links[group], links) if not each.is_resident)
                ordered = sorted(needed, key=lambda each: (len(reached([each], links)), each.name))
                group.needs = [each for each in group.needs if each.is_resident] + ordered
            else:
                loaded = reached(sources[group], links)
                group.needs = [each for each in group.needs if each not in loaded]

    def _sources(self, group: Group) -> set[Group]:
        names = (name for definition in group.definitions for name in definition.reads)
        return {self.home[name] for name in names if name in self.home} - {group}
