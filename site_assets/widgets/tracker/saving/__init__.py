"""Keeps the open party in step with the device's storage."""
