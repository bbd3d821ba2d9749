"""Which events have reached an item: by device, the stamp of the latest.

A device's events reach an item in the order that they were made, so that one stamp stands for all
the earlier ones. This is all that a checkpoint keeps of the events that were folded into it.
"""

# Starts the name of a device that stands for a first state, and is no phone.
MADE_UP = "~"


def covers(one: dict[str, int], other: dict[str, int]) -> bool:
    """Whether the first has every event that the other has."""
    return one == other or not [it for it in other if other[it] > one.get(it, 0)]


def joined(one: dict[str, int], other: dict[str, int]) -> dict[str, int]:
    """Every event that either has."""
    return one | {device: stamp for device, stamp in other.items() if stamp > one.get(device, 0)}
