"""Build-time code: it runs under MkDocs on CPython, and never in the browser."""
