"""What every rule set is made of. The public names are in `woundlib` and `woundlib.kit`."""
