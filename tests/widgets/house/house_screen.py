"""A rule page with its banner, some of its prose and tables, and its house rules form."""

from markdown import markdown

from site_assets.builder.markdown.extension import Blocks
from site_assets.widgets.startup import open_page
from tests.support.screen import ROOT, Screen, parsed

DISCRETE = """
::: roller discrete wound

Roll a d{{ discrete.severity_die }}. A stump takes {{ discrete.stump_days:day }}.
A damaged limb worsens {{ discrete.damaged_limb_worsens }} of the time.

::: table discrete severity
::: table discrete effects
::: roller discrete weekly
::: settings discrete
::: house discrete
"""


class HouseScreen(Screen):
    """Built from Markdown, as a page is."""

    def __init__(self, source=DISCRETE, bases="discrete", **options):
        blocks = Blocks()
        blocks.begin_page(ROOT)
        banner = f'<div data-widget="banner {bases}" id="banner-{bases.replace(" ", "-")}"></div>'
        self._built = banner + markdown(source, extensions=[blocks])
        assert not blocks.faults
        super().__init__(**options)

    def reload(self):
        self.waiting.clear()
        self.document = parsed(self._built)
        for unseen in self.document.select(".wb-loading, .wb-failed, noscript"):
            unseen.decompose()
        open_page(self, [it["data-widget"] for it in self.document.select("[data-widget]")])
        return self.rest()

    def open_form(self):
        return self.tap("Change the rules") if self.buttons("Change the rules") else self

    def change(self, label, value):
        form = self.open_form().document.select_one(".wb-house")
        labels = [it for it in self.document.select("label") if it.get_text().startswith(label)]
        exact = [it for it in labels if it.get_text() == label] or labels
        inside = [at for at, it in enumerate(exact) if any(p is form for p in it.parents)]
        return self.fill(label, value, inside[0])

    def banner(self):
        return self.text("[data-widget^=banner]")

    def prose(self):
        return self.text("[data-number]")

    def in_use(self, base="discrete"):
        return self.page.playing(base)
