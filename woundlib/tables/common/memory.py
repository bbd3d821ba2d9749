"""A small cache, since MicroPython has no `lru_cache`."""

from woundlib.core.compat import Any, Callable

_MOST = 300


def remembered(read: Callable[[str], Any]) -> Callable[[str], Any]:
    """`read`, keeping its answers. A table says `1d4` over and over, and a phone is slow."""
    answers: dict[str, Any] = {}

    def recall(text: str) -> Any:
        if text not in answers:
            if len(answers) >= _MOST:
                answers.clear()
            answers[text] = read(text)
        return answers[text]

    return recall
