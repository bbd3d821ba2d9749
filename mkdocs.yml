site_name: Woundbook
site_description: Wound rules for tabletop games, to read and roll on a phone.
# Optional. Link previews get a picture when the site knows its own address.
site_url: !ENV [SITE_URL, ""]

# Optional. Your group's rule files, the built-in rule sets to keep, and the live table's relay.
# extra:
#   woundbook:
#     rules: [our-wounds.json]
#     only: [grot]
#     relay: https://ntfy.example.org

# It is for the README, and would only add to the offline copy.
exclude_docs: /screenshot.png

# Pages that links lead to.
not_in_nav: |
  /manual/
  sheet.md
  **/sheet/index.md

nav:
  - index.md
  - tolerance.md
  - discrete.md
  - grot.md
  - fifth.md
  - cairn.md
  - own.md
  - party.md
  - odds.md
  - glossary.md
  # The rest of the manual is linked from the footer.
  - Help:
      - manual/party.md
      - manual/live-table.md
      - manual/own-tables.md
      - manual/sharing.md
      - manual/odds.md

theme:
  name: material
  font: false
  palette:
    - media: (prefers-color-scheme)
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-auto, name: Switch to light mode }
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-7, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/brightness-4, name: Follow the device's light or dark mode }

# Adds the `:::` blocks, the theme's overrides, the Python bundles and the service worker.
hooks:
  - site_assets/builder/hook.py

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - tables
  - toc:
      permalink: true
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  # The hook takes this out. Without the hook, it stops a build that would publish raw `:::` lines.
  - pymdownx.snippets:SnippetExtension:
      check_paths: true
      auto_append:
        - STOPPED. Woundbook needs its hook, which Zensical does not run. Build with MkDocs, and see docs/manual/hosting.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn
