"""Keys for the names that a document brings: its scores, conditions and kinds of damage."""


def key_of(name: str) -> str:
    """`Left Arm` as `left_arm`. Only ASCII changes case, so that both interpreters agree."""
    lowered = name.encode("utf-8", "ignore").lower().decode()
    return "_".join([word for word in lowered.replace("-", " ").split(" ") if word])
