"""Small inputs in each format, and short ways to look at what is read from them."""

from xml.sax.saxutils import escape

from kgbuild.document import Document, Skipped
from kgbuild.sources.opening import open_source, read_records

SITEINFO = """<siteinfo><dbname>enwiki</dbname><base>https://en.wikipedia.org/wiki/Main_Page</base>
</siteinfo>"""


def read(location, **options):
    return list(read_records(open_source(str(location), **options)))


def texts(records):
    return [p.text for r in records if isinstance(r, Document) for p in r.paragraphs]


def skipped(records):
    return [(r.reason, r.name) for r in records if isinstance(r, Skipped)]


def links(paragraph):
    return [(paragraph.text[link.start : link.end], link.target) for link in paragraph.links]


def revision(text, number=1, time="2020-01-01T00:00:00Z"):
    fields = f"<id>{number}</id><timestamp>{time}</timestamp><text>{escape(text)}</text>"
    return f"<revision>{fields}</revision>"


def page(title, text="", namespace=0, revisions=None):
    body = revision(text) if revisions is None else revisions
    return f"<page><title>{escape(title)}</title><ns>{namespace}</ns>{body}</page>\n"


def dump(*pages, siteinfo=SITEINFO, language="en"):
    return f'<mediawiki xml:lang="{language}">{siteinfo}\n{"".join(pages)}</mediawiki>\n'


def html(*paragraphs, title="News"):
    body = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    return f"<!DOCTYPE html><html><head><title>{title}</title></head><body>{body}</body></html>"


def pdf(*pages, turn=0):
    """A PDF with these lines on each page. A line may come as a pair with its type's size."""
    matrix = {0: "1 0 0 1 50 750", 90: "0 1 -1 0 50 50", 270: "0 -1 1 0 550 750"}[turn]
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    font = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
    for lines in pages:
        sized = (line if isinstance(line, tuple) else (line, 10) for line in lines)
        shown = " ".join(f"/F {size} Tf ({text}) Tj T*" for text, size in sized)
        drawing = f"BT 12 TL {matrix} Tm {shown} ET"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<<{font}>>"
            f"/Rotate {turn}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{x}\nendobj\n" for number, x in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()
