"""Everything that turns woundlib into the Woundbook site: widgets, theme and builder."""
