"""Decides which GPU code a file is compiled to, from the project's list and the GPUs that the user wants."""

from __future__ import annotations

from typing import NamedTuple

# Machine code for these embedded GPUs runs on no other.
EMBEDDED = (53, 62, 72, 87, 88, 101)


class Architecture(NamedTuple):
    """compute_90a and sm_90a are both (90, "a"). "a" means that one GPU, and "f" its family."""

    number: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"{self.number}{self.suffix}"

    def runs_on(self, gpu: int) -> bool:
        if self.suffix == "a" or self.number in EMBEDDED:
            return self.number == gpu
        return self.number // 10 == gpu // 10 and self.number <= gpu


class Target(NamedTuple):
    """One output of nvcc. `source` is what __CUDA_ARCH__ tells the code; without `machine`, the output is PTX."""

    source: Architecture
    machine: Architecture | None = None

    @property
    def code(self) -> Architecture:
        return self.machine or self.source

    def runs_on(self, gpu: int) -> bool:
        if self.machine or self.source.suffix:
            return self.code.runs_on(gpu)
        return self.source.number <= gpu

    def __str__(self) -> str:
        return f"sm_{self.machine}" if self.machine else f"compute_{self.source}"


class Gpu(NamedTuple):
    architecture: Architecture
    wants_ptx: bool

    @staticmethod
    def parse(name: str) -> Gpu:
        """`name` is such as "8.6", "9.0a" or "12.0+PTX"."""
        version, _, ptx = name.replace(".", "").partition("+")
        digits = version.rstrip("af")
        return Gpu(Architecture(int(digits), version[len(digits) :]), bool(ptx))


class Choice(NamedTuple):
    targets: list[Target]
    # Set where the file may not suit `targets`: what to compile it for if it fails.
    fallback: list[Target] | None = None


def with_ptx(gpu: Gpu, targets: list[Target], source: Architecture) -> list[Target]:
    return [*targets, Target(source)] if gpu.wants_ptx else targets


def own_targets(gpu: Gpu) -> list[Target]:
    return with_ptx(gpu, [Target(gpu.architecture, gpu.architecture)], gpu.architecture)


def assembled_for(gpu: Gpu, entry: Target) -> list[Target]:
    """The source keeps the paths that its authors chose for `entry`, and only nvcc's last step changes."""
    return with_ptx(gpu, [Target(entry.source, gpu.architecture)], entry.source)


def as_the_driver_would(listed: list[Target], gpu: int) -> Target | None:
    """The entry that the GPU would have run: machine code before PTX, then the newest, then the most special."""
    running = [target for target in listed if target.runs_on(gpu)]
    return max(
        running,
        key=lambda target: (bool(target.machine), target.code.number, ("", "f", "a").index(target.code.suffix)),
        default=None,
    )


def from_entry(entry: Target, listed: list[Target], gpu: Gpu) -> Choice:
    is_for_one = all(target.code.number == entry.code.number for target in listed)
    if entry.code.suffix or (entry.machine and is_for_one):
        # PTX is wanted for newer GPUs, and that of 90a would run on none.
        general = [target.source for target in listed if not target.source.suffix]
        ptx = max((source for source in general if source.number <= gpu.architecture.number), default=None)
        targets = listed if is_for_one else [entry]
        return Choice(with_ptx(gpu, targets, ptx) if ptx else targets)
    if gpu.architecture.suffix:
        return Choice(own_targets(gpu), [entry])
    # Old PTX may lack what today's headers need, such as atomicAdd() for doubles.
    return Choice(assembled_for(gpu, entry), None if entry.machine else own_targets(gpu))


def without_entry(listed: list[Target], gpu: Gpu, serves_another: bool) -> Choice:
    """Nothing in the list runs on the GPU. Either the list is out of date, or the file is meant for other GPUs."""
    general = [target for target in listed if not target.code.suffix]
    older = [target for target in general if target.code.number < gpu.architecture.number]
    if older:
        return Choice(own_targets(gpu), assembled_for(gpu, max(older, key=lambda target: target.source)))
    if serves_another:
        return Choice([])
    oldest = min(general or listed, key=lambda target: (target.code, not target.machine))
    return Choice(own_targets(gpu), [oldest]) if general else Choice([oldest])


def choose(listed: list[Target], gpus: list[Gpu], known: list[int]) -> Choice:
    """`known` are the architectures that this nvcc has."""
    usable = [target for target in listed if target.source.number in known and target.code.number in known]
    if not usable:
        # A file for 120a suits no other GPU, and nvcc's own refusal names the cause.
        is_special = bool(listed) and all(target.code.suffix for target in listed)
        return Choice(listed if is_special else [target for gpu in gpus for target in own_targets(gpu)])
    entries = [as_the_driver_would(usable, gpu.architecture.number) for gpu in gpus]
    choices = [
        from_entry(entry, usable, gpu) if entry else without_entry(usable, gpu, any(entries))
        for gpu, entry in zip(gpus, entries)
    ]
    targets = list(dict.fromkeys(target for choice in choices for target in choice.targets))
    safe = [choice.targets if choice.fallback is None else choice.fallback for choice in choices]
    fallback = list(dict.fromkeys(target for part in safe for target in part))
    return Choice(targets, None if fallback == targets else fallback)
