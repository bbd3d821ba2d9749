"""The pages of the built site."""


def addresses(site_dir):
    """Each page's address from the top of the site, so that a new page is tested unasked."""
    pages = sorted(site_dir.rglob("index.html"))
    return [page.relative_to(site_dir).as_posix().removesuffix("index.html") for page in pages]


def sideways_overflow(page, exempt="svg *"):
    """Whatever makes the page, or a part of it, scroll sideways or lose its right-hand end."""
    return page.evaluate(
        """(exempt) => {
          const width = document.documentElement.clientWidth;
          const spills = (element) => element.checkVisibility() && !element.closest(exempt) && (
            element.getBoundingClientRect().right > width + 1 ||
            (/auto|scroll/.test(getComputedStyle(element).overflowX) &&
              element.scrollWidth > element.clientWidth + 1));
          const found = [...document.querySelectorAll("article *, footer *")].filter(spills);
          if (document.documentElement.scrollWidth > width) found.push(document.body);
          return found.slice(0, 5).map((element) => element.outerHTML.slice(0, 120));
        }""",
        exempt,
    )
