"""A trial's figures as HTML. They may be half done, so each part is a slot."""

from site_assets.widgets.odds import charts
from site_assets.widgets.ui.forms import fold
from site_assets.widgets.ui.html import Html, html, slot
from woundlib.odds.fates import FATES
from woundlib.trial import words
from woundlib.trial.simulation import Trial
from woundlib.trial.tally import Share, Tally


def answer_view(id_: str, tally: Tally) -> Html:
    """The one sentence and the one chart."""
    rows = [
        ("Someone dies", tally.share(tally.any_dead)),
        ("Someone is maimed", tally.share(tally.any_maimed)),
        ("The whole party goes down", tally.share(tally.wipes)),
    ]
    return html(
        '<p class="wb-verdict">{}</p>{}<p class="wb-hint">{}</p>',
        words.headline(tally),
        charts.meters(f"{id_}-risks", "The chances in the sentence above", rows),
        words.method(tally),
    )


def detail_view(id_: str, trial: Trial) -> Html:
    """Each character, each fight, the other rules and the assumptions."""
    tally = trial.tallies[0]
    rows = [words.summary(each) for each in trial.tallies]
    assumed = html(
        '<ul class="wb-assumed">{}</ul>', [html("<li>{}</li>", it) for it in trial.assumed()]
    )
    return html(
        "{}{}{}{}",
        slot(f"{id_}-members", _members(id_, tally)),
        slot(f"{id_}-series", len(tally.after_fight) > 1 and _series(id_, tally)),
        slot(
            f"{id_}-others",
            charts.numbers("The same fight under other rules", words.SUMMARY_HEAD, rows),
        ),
        fold("What is assumed", slot(f"{id_}-assumed", assumed)),
    )


def _members(id_: str, tally: Tally) -> Html:
    rows = [
        (name, [tally.share(counts[fate]) for fate in FATES])
        for name, counts in zip(tally.names, tally.members)
    ]
    said = "; ".join(words.member_lines(tally))
    return html(
        '<p class="wb-odds-title">Each character</p>{}{}',
        charts.legend(f"{id_}-each", FATES),
        charts.bars(f"{id_}-each", said, FATES, rows),
    )


def _series(id_: str, tally: Tally) -> Html:
    everyone = tally.runs * len(tally.names)
    steps = [[Share(counts[fate], everyone) for fate in FATES] for counts in tally.after_fight]
    return html(
        '<p class="wb-odds-title">The party, fight by fight</p>{}<p class="wb-hint">{}</p>',
        charts.columns(f"{id_}-fights", "The party after each fight", steps, len(steps)),
        words.whole(tally),
    )
