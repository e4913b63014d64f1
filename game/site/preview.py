"""What a chat or a social site shows for a link to the game: Open Graph tags, and their picture."""

import html
import re
from io import BytesIO

from PIL import Image, ImageOps

from game.site.release import Release
from game.site.sources import ROOT

SCREENSHOT = ROOT / "static" / "screenshots" / "desktop.webp"
SIZE = (1200, 630)
TITLE = re.compile(r"<title>(.*?)</title>")
DESCRIPTION = re.compile(r'<meta name="description" content="(.*?)"')


def preview_tags(release: Release, page: str, url: str) -> list[str]:
    """Tags that repeat the page's title and description. Some sites show the picture only given a `url`."""
    picture = release.add("static/screenshots/preview.jpg", _picture(), offline=False)
    # No og:url: sites would send every shared deal's link to that one address.
    properties = {
        "type": "website",
        "title": TITLE.findall(page)[0],
        "description": DESCRIPTION.findall(page)[0],
        "image": html.escape(url + picture),
        "image:width": SIZE[0],
        "image:height": SIZE[1],
    }
    tags = [f'<meta property="og:{name}" content="{value}">' for name, value in properties.items()]
    return [*tags, '<meta name="twitter:card" content="summary_large_image">']


def _picture() -> bytes:
    """The preview's picture. It is a JPEG, since not every site reads WebP."""
    jpeg = BytesIO()
    with Image.open(SCREENSHOT) as screenshot:
        ImageOps.fit(screenshot.convert("RGB"), SIZE, centering=(0.5, 0)).save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
