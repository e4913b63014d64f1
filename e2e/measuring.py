"""Checks of a page as it is laid out: what is cut off, covered or too small, and what axe-core finds."""

from pathlib import Path

HERE = Path(__file__).parent
MEASURE = (HERE / "measure.js").read_text(encoding="utf-8")
MEASURE_SHEET = (HERE / "measure_sheet.js").read_text(encoding="utf-8")
AXE = HERE.parent / "node_modules" / "axe-core" / "axe.min.js"

SIZES = [(320, 568), (360, 640), (390, 844), (768, 1024), (568, 320), (667, 300), (844, 390), (800, 600),
         (1024, 768), (1440, 900), (1920, 1080)]  # fmt: skip
SMALLEST = [(320, 568), (568, 320), (800, 600)]  # of each layout
LOOKS = [{"deck": "classic", "hand": "right"}, {"deck": "large", "hand": "left"}]

# The table is inert under a sheet, and is inspected without one. The other theme changes only colours.
_VIOLATIONS = """async () => {
  const scope = document.querySelector("dialog[open]") ?? document, { dataset } = document.documentElement;
  const run = (options) => axe.run(scope, { resultTypes: ["violations"], ...options });
  const unpainted = [...document.adoptedStyleSheets], dark = dataset.dark;
  document.adoptedStyleSheets = []; // axe passes any colours on a page that is not painted
  const all = await run({ rules: { "target-size": { enabled: true } } });
  dataset.dark = dark !== "true";
  const colours = await run({ runOnly: ["color-contrast"] });
  dataset.dark = dark;
  document.adoptedStyleSheets = unpainted;
  return [...all.violations, ...colours.violations].flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def set_browser_font(page, pixels):
    """Set the font size as the browser's own settings do. 16 is the usual size."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    page.wait_for_function(f"parseFloat(getComputedStyle(document.body).fontSize) >= {pixels}")


def layout_faults(page, sizes=SIZES, looks=LOOKS):
    """What a player could not read or reach on the table, for each size of screen that has a fault."""
    found = {}
    for size in sizes:
        resize(page, *size)
        found[size] = page.evaluate(MEASURE, looks)
    return {size: faults for size, faults in found.items() if faults}


def axe_violations(page):
    """What axe-core finds in the open sheet, or else on the table, in both themes."""
    if not page.evaluate("!!window.axe"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    return page.evaluate(_VIOLATIONS)
