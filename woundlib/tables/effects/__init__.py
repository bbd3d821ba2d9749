"""The parser that suggests effects from a row's words. It knows no word of any language."""
