"""What every rule set is made of. Private: `woundlib` and `woundlib.kit` export the public names."""
