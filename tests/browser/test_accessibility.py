"""Every page and every state of a widget, for every reader."""

import pytest
from playwright.sync_api import expect

import woundlib
from tests.browser.own_page import OwnPage, sample
from tests.browser.profiles import LAPTOP
from tests.browser.rolling import address_of, with_material
from tests.browser.rule_page import RulePage, broken_words, in_view
from tests.browser.site_pages import addresses, sideways_overflow
from tests.browser.tracker import Tracker
from tests.support.parties import party_of
from woundlib.core.impact import Impact
from woundlib.links import link_to, open_link
from woundlib.links.rolls import roll_fragment

# Only colours differ in the dark, so only the rules about colour are run again. Contrast is slow
# to check, so one element stands for all whose text is drawn alike, on the same backgrounds, on
# any page of a test. The dark is passed over where it shows nothing that has not been checked.
VIOLATIONS = """async (scope) => {
  const found = [];
  const known = new Map(JSON.parse(sessionStorage.looks ?? "[]"));
  const numbered = (look) => known.get(look) ?? known.set(look, known.size).get(look);
  const markSamples = () => {
    const layers = new Map([[null, ""]]);
    for (const element of document.querySelectorAll("*")) {
      const { background, opacity, color, fill, font } = getComputedStyle(element);
      const layer = element.tagName + background + opacity + element.matches(":disabled");
      layers.set(element, numbered(layers.get(element.parentElement) + layer));
      const look = layers.get(element) + color + fill + font;
      const hasText = element.matches("input, select, textarea") ||
        [...element.childNodes].some((node) => node.nodeName === "#text" && /\\w/.test(node.data));
      const isSample = hasText && !known.has(look) && element.closest(scope) &&
        element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      if (isSample) numbered(look);
      element.toggleAttribute("data-sample", Boolean(isSample));
    }
  };
  axe.configure({ rules: [{ id: "color-contrast", selector: "[data-sample]" }] });
  for (const [scheme, runOnly] of [
    ["slate", ["color-contrast", "link-in-text-block"]],
    ["default", ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]],
  ]) {
    document.body.dataset.mdColorScheme = scheme;
    markSamples();
    if (scheme === "slate" && !document.querySelector("[data-sample]")) continue;
    const quickly = { resultTypes: ["violations"], selectors: false, preload: false };
    const { violations } = await axe.run(scope, { runOnly, ...quickly });
    for (const { id, nodes } of violations) {
      found.push(`${scheme}: ${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
    }
  }
  sessionStorage.looks = JSON.stringify([...known]);
  return found;
}"""

# A link within a sentence or a table's text is exempt, as it is in WCAG.
SMALL_TARGETS = """(scope) => [...document.querySelector(scope).querySelectorAll(
    "button, select, textarea, summary, label[for^=__], .wb input, .wb a, nav a, footer a")]
  .filter((target) => target.checkVisibility({ opacityProperty: true, visibilityProperty: true }))
  .filter((target) => !target.matches("p a, .wb-lines a, .wb-note-line > span a, .md-copyright a"))
  .filter((target) => !target.matches(".wb-row, .md-overlay, .md-search__overlay"))
  .map((target) => target.closest("label") ?? target)
  .filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return width && height && Math.min(width, height) < 43.5;
  })
  .map((target) => target.outerHTML.slice(0, 120))"""

FOCUSED = """() => {
  const focused = document.activeElement;
  return focused === document.body ? null : focused.id || focused.innerText.trim();
}"""


@pytest.fixture
def audit(axe_source):
    """`audit(page, scope)` lists faults: axe's, small targets, and overflow at 100% and 200%."""

    def audit(page, scope="body"):
        if not page.evaluate("'axe' in window"):
            with_material(page).evaluate(axe_source)
        found = page.evaluate(VIOLATIONS, scope) + page.evaluate(SMALL_TARGETS, scope)
        found += sideways_overflow(page)
        # Material's own size is 125% of the browser's.
        page.evaluate("document.documentElement.style.fontSize = '250%'")
        # WCAG lets a grid of numbers scroll in a box of its own, where it cannot wrap.
        found += [f"at 200%: {fault}" for fault in sideways_overflow(page, "svg *, .wb-scrolls")]
        page.evaluate("document.documentElement.style.fontSize = ''")
        return found

    return audit


@pytest.fixture
def still_page(page):
    """A page with no transitions, which axe would catch half way between two colours."""
    page.emulate_media(reduced_motion="reduce")
    return page


def wounded_party():
    hits = {
        "tolerance": ({"damage": 40, "type": "slashing"}, {"location": [1]}),
        "discrete": ({"damage": 18}, {"location": [3], "severity": [3], "consciousness": [20]}),
        "grot": ({"damage": 6, "maxed": True, "critical": True}, {"wound": [11]}),
    }
    members = {}
    for key, (blow, dice) in hits.items():
        who = woundlib.character(key, **woundlib.rule_set(key).sample)
        members[key.title()] = woundlib.act(who, "hit", dice=dice, seed=1, **blow).character
    return party_of(**members)


def test_every_page(still_page, site_dir, audit):
    page, found = still_page, {}
    for address in addresses(site_dir):
        page.goto(address)
        page.evaluate("document.querySelectorAll('article details').forEach((d) => d.open = true)")
        found[address] = audit(page) + broken_words(page.locator("article :is(th, td)"))
    assert len(found) > 7
    assert {address: faults for address, faults in found.items() if faults} == {}


def test_the_audit_finds_one_faint_cell_among_many(still_page, audit):
    still_page.goto("grot/sheet/")
    assert audit(still_page, "article") == []
    # The first is faint only in the light, and the second only in the dark.
    for colour, scheme in (("#888", "default"), ("#444", "slate")):
        still_page.locator("article td p").last.evaluate("(it, to) => it.style.color = to", colour)
        (fault,) = audit(still_page, "article")
        assert fault.startswith(f"{scheme}: color-contrast")


def test_the_drawer_the_search_results_and_the_laptops_sidebars(still_page, audit):
    page = still_page
    page.goto("glossary/")
    page.locator(".md-header__button[for=__drawer]").tap()
    assert audit(page, ".md-sidebar--primary") == []
    page.locator(".md-nav--primary label.md-nav__link[for=__toc]").tap()
    assert audit(page, ".md-sidebar--primary") == []
    page.touchscreen.tap(350, 300)
    page.locator(".md-header__button[for=__search]").tap()
    page.get_by_role("textbox", name="Search").press_sequentially("pegleg")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    assert audit(page, ".md-search") == []
    page.keyboard.press("Escape")
    page.set_viewport_size(LAPTOP["viewport"])
    assert page.evaluate(VIOLATIONS, ".md-header, .md-sidebar") == []


def test_a_roller_in_every_state(still_page, audit):
    book = RulePage(still_page, "tolerance").open()
    main, dying = book.main, book.roller("stabilise")
    main.roll()
    main.roll()
    main.tap("Share")
    main.root.get_by_text("Change the location").last.tap()
    main.fill(who_con="x")
    assert audit(still_page, "#roller-tolerance-wound") == []
    assert still_page.evaluate(VIOLATIONS, "tr[aria-current]") == []
    main.fill(who_con=12)
    book.real_dice.check()
    main.button.tap()
    main.answer(3)
    assert audit(still_page, "#roller-tolerance-wound") == []
    dying.button.tap()
    assert audit(still_page, "#roller-tolerance-stabilise") == []


@pytest.mark.parametrize("rules", ["tolerance", "discrete", "grot"])
def test_a_result_of_each_gravity_in_each_look(still_page, audit, rules):
    results = [woundlib.roll(rules, seed=seed) for seed in range(100)]
    by_gravity = {Impact(result).gravity: result for result in results}
    assert len(by_gravity) > 3
    book, found = RulePage(still_page, rules).open(), []
    for result in by_gravity.values():
        book.follow(roll_fragment(result))
        found += audit(still_page, "[role=status]")
    assert found == []


def test_a_merge_with_conflicts_and_a_change_of_rules(still_page, site_url, audit):
    party = wounded_party()
    copy, (first, second, third) = open_link(link_to(party)), party.members
    for side, member in ((party, first), (party, second), (copy, second), (copy, third)):
        side.set(member.id, note="W" * 80 if side is copy else "Limps")
    still_page.set_viewport_size({"width": 320, "height": 2000})
    tracker = Tracker(still_page, site_url).open(party, fragment=link_to(copy)[len("party/") :])
    tracker.tap(f"Use theirs: {second.name}")
    tracker.unfold("Where yours is newer")
    assert audit(still_page, "#tracker") == []
    tracker.tap("Update my copy", "Our party: parties and switches", "Change the rules")
    assert audit(still_page, "#tracker") == []


def test_a_wounded_party_with_each_panel(still_page, site_url, audit):
    # Tall, or axe would count whatever is passing under the tracker's bar as a small target.
    still_page.set_viewport_size({"width": 360, "height": 4000})
    tracker = Tracker(still_page, site_url).open(wounded_party(), real_dice=True)
    found = {"cards": audit(still_page, "#tracker")}
    tools = ["Add character", "Log", "Share", "Backup", "Rest", "Take damage: Grot"]
    menu = ["Edit HP, scores or name", "Add a wound", "Conditions", "Prognosis"]
    tools += ["Add foes", "Several targets", "Initiative", "Heal: Discrete"]
    tracker.tap("Discrete")
    found["card"] = audit(still_page, "#tracker")
    openers = [tracker.root.locator(".wb-hurt button").first, tracker.root.locator(".wb-name")]
    for opener in [*openers, *map(tracker.button, tools), tracker.button("More: Discrete")]:
        tracker.open_card("Discrete")
        name = opener.text_content()
        opener.click()
        found[name] = audit(still_page, ".wb-panel")
    for choice in menu:
        tracker.menu("Discrete", choice)
        found[choice] = audit(still_page, ".wb-panel")
    tracker.hit("Discrete", 1)
    expect(tracker.question).to_be_visible()
    found["question"] = audit(still_page, ".wb-question")
    tracker.answer(1, 9, 2)
    found["result"] = audit(still_page, "#tracker")
    tracker.tap("Add foes")
    tracker.fill(foes="2 rats, 1 hp, init 9")
    tracker.tap("Add to the fight")
    tracker.hit("Rat 2", 1)
    found["fight"] = audit(still_page, "#tracker")
    still_page.set_viewport_size({"width": 1280, "height": 4000})
    for move in ("Undo", "Next turn"):
        tracker.tap(move)
        found[f"wide, after {move}"] = audit(still_page, "#tracker")
    assert {state: faults for state, faults in found.items() if faults} == {}


def test_a_keyboard_rolls_without_losing_focus_and_each_result_is_announced_once(new_page):
    page = new_page(**LAPTOP | {"viewport": {"width": 1280, "height": 720}})
    book = RulePage(page, "discrete").open()
    page.evaluate(
        """() => {
          window.announced = [];
          for (const region of document.querySelectorAll("[role=status], [aria-live]")) {
            const note = (changes) => region.textContent && changes.forEach(
              () => announced.push(region.textContent));
            new MutationObserver(note).observe(region, { childList: true, subtree: true });
          }
        }"""
    )

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            assert in_view(page.locator(":focus"))
        return page.evaluate(FOCUSED)

    def tab_to(name, key="Tab"):
        assert any(press(key) == name for _ in range(30))

    page.locator("h1 + p a").focus()
    press("Tab", "Enter", "Tab", "4", "Tab", "ArrowDown")
    tab_to("Roll a wound")
    for _ in range(2):
        page.evaluate("announced = []")
        assert press("Enter") == "Roll a wound"
        assert page.evaluate("announced") == ["".join(book.main.words())]
    assert book.linked().call.arguments() == {"overflow": 4, "die": 20}

    assert press("Tab", "Space") == "roller-discrete-wound-real"
    page.evaluate("announced = []")
    assert press("Shift+Tab", "Enter") == "roller-discrete-wound-question"
    for _ in ("location", "severity"):
        assert press("Tab", "Enter") == "roller-discrete-wound-question"
    assert press("Tab", "Enter") == "Roll a wound"
    assert page.evaluate("announced") == ["".join(book.main.words())]

    tab_to("Share")
    page.keyboard.press("Enter")  # The panel's code is fetched first.
    expect(page.locator(":focus")).to_have_text("Hide sharing")
    assert in_view(page.locator(":focus"))
    tab_to("Copy as text")
    assert press("Enter") == "Copy as text"
    book.main.earlier.first.focus()
    assert press("Enter") == "Roll a wound"
    book.settings.get_by_role("checkbox").first.focus()
    assert press("Space") == "settings-discrete-natural_20_injures"


def test_a_keyboard_reaches_the_search_and_the_menu_in_a_narrow_window(new_page):
    page = new_page(**LAPTOP | {"viewport": {"width": 640, "height": 720}}, reduced_motion="reduce")
    page.goto("glossary/")
    page.wait_for_selector("html.js", state="attached")
    page.get_by_role("textbox", name="Search").focus()
    expect(page.locator(":focus")).to_be_in_viewport()
    party = page.locator(".md-nav--primary").get_by_role("link", name="The party")
    for _ in range(12):
        page.keyboard.press("Tab")
        if party.evaluate("(link) => link === document.activeElement"):
            break
    expect(party).to_be_focused()
    expect(party).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_result_moves_only_if_motion_is_welcome(new_page, motion, moves):
    main = RulePage(new_page(reduced_motion=motion), "grot").open().main
    durations = main.button.evaluate(
        """(button) => {
          button.click();
          return document.getAnimations().map((it) => it.effect.getTiming().duration);
        }"""
    )
    assert bool(durations) == moves
    assert max(durations, default=0) <= 300


def test_each_state_of_the_own_tables_page(still_page, audit):
    own, found = OwnPage(still_page), {}

    def check(name, sign):
        own.page.wait_for_selector(sign)
        own.page.evaluate("document.querySelectorAll('details').forEach((d) => d.open = true)")
        found[name] = audit(own.page, "article")

    own.paste(sample("gap-and-overlap.md") + "\n\n" + sample("blog-post.md"))
    check("warnings", ".wb-warning")
    own.paste(sample("blog-post.md"))
    check("preview", ".wb-fatal")
    own.rows.first.tap()
    check("row", ".wb-editing")
    link = own.tap("Done", "Use this table").link()
    own.roll()
    check("playing", ".wb-table")
    own.tap("Export")
    check("exports", "#own-passing .wb-shelf")
    roll = address_of(own.page)
    own.tap("Delete What happens at zero").page.goto(link)
    check("offer", ".wb-received")
    own.tap("No thanks").page.goto(roll)
    check("sent roll", "#own-sent .wb-result")
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_panels_between_fights(still_page, site_url, audit):
    party = wounded_party()
    party.add_ailment(party.members[0].id, "W" * 60, "−2 to climb", weeks=2, cause="A mule")
    name = party.members[0].name
    still_page.set_viewport_size({"width": 360, "height": 4000})
    tracker, found = Tracker(still_page, site_url).open(party), {}
    for taps in (
        ["Recap"],
        ["Add character", "Add several at once"],
        [name, f"Edit {'W' * 60}"],
        [f"History: {name}", f"Edit: {'W' * 60}"],
    ):
        tracker.tap(*taps)
        found[taps[0]] = audit(still_page, ".wb-panel")
        tracker.tap("Close")
    assert not {panel: faults for panel, faults in found.items() if faults}


@pytest.mark.parametrize("width", [360, 1280])
def test_the_trackers_headings_skip_no_level(still_page, site_url, axe_source, width):
    still_page.set_viewport_size({"width": width, "height": 800})
    tracker = Tracker(still_page, site_url).open(wounded_party())
    still_page.evaluate(axe_source)
    skips = """async () => (await axe.run("article", { runOnly: ["heading-order"] }))
      .violations.flatMap(({ nodes }) => nodes.map(({ html }) => html))"""
    for name in ("Discrete", "Add character", "Recap", "Log", "Backup", "Initiative", "Rest"):
        tracker.tap(name)
        assert still_page.evaluate(skips) == [], name
