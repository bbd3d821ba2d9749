"""Sending and receiving a rule document. It is fetched with `woundlib.own`."""
