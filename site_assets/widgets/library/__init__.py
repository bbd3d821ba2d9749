"""The rule documents and drafts that a device keeps. Listing them opens none."""
