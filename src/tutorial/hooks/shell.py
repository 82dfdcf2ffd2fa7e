"""What surrounds the chapters."""

import re


def on_post_page(output: str, **_: object) -> str:
    # Material would fetch a sitemap from beside each of these links, and find none.
    return re.sub(r'<link rel="alternate"[^>]*>', "", output)
