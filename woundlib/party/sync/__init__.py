"""Copies of a party on other phones: what is sent, and what two copies make together."""
