"""The content security policy, which goes in each page since static hosts set no headers."""

import base64
import hashlib
import re
from urllib.parse import urljoin

CHARSET = '<meta charset="utf-8">'
INLINE_SCRIPT = re.compile(
    r"""<script(?: type=["']?(?:module|text/javascript)["']?| defer| async)*>(.*?)</script>""",
    re.DOTALL,
)


def confine(html: str, relay: str) -> str:
    """A page that reaches only its own origin and any `relay`, and runs only its own scripts."""
    hashes = " ".join(f"'sha256-{_digest(code)}'" for code in INLINE_SCRIPT.findall(html))
    directives = [
        "default-src 'self'",
        # PyScript does not start with 'wasm-unsafe-eval' alone.
        f"script-src 'self' 'unsafe-eval' {hashes}",
        # The interpreter's loader takes its WebAssembly by address, once boot.js has inflated it.
        f"connect-src 'self' blob: {relay and urljoin(relay, '/').rstrip('/')}".strip(),
        "style-src 'self' 'unsafe-inline'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
    meta = f'<meta http-equiv="Content-Security-Policy" content="{"; ".join(directives)}">'
    return html.replace(CHARSET, CHARSET + meta, 1)


def _digest(code: str) -> str:
    return base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
