"""Copy YASGUI from npm into the explorer, with its licence and those of what it bundles.

Run from the repository's root: python scripts/vendor_yasgui.py
"""

import json
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

PACKAGE, VERSION = "@zazuko/yasgui", "4.6.2"
TARGET = Path("kgbuild/server/static/vendor")


def notice(folder: Path) -> str:
    """A package's licence file, or where it has none, the MIT licence that it declares."""
    about = json.loads((folder / "package.json").read_bytes())
    heading = f"{'=' * 79}\n{about['name']} {about['version']}\n\n"
    if files := sorted(path for path in folder.iterdir() if "licen" in path.name.lower()):
        return heading + files[0].read_text(encoding="utf-8").strip()
    assert about["license"] == "MIT", about["name"]
    people = [about["author"], *about.get("contributors", [])]
    holders = ", ".join(p if isinstance(p, str) else p["name"] for p in people)
    terms = Path("LICENSE").read_text(encoding="utf-8")
    return (
        f"{heading}MIT License\n\nCopyright (c) {holders}\n\n{terms[terms.index('Permission') :]}"
    )


def main() -> None:
    with TemporaryDirectory() as scratch:
        install = ["npm", "install", "--ignore-scripts", "--prefix", scratch]
        subprocess.run([*install, f"{PACKAGE}@{VERSION}"], check=True)
        modules = Path(scratch, "node_modules")
        build = modules / PACKAGE / "build"
        for name in ("yasgui.min.js", "yasgui.min.css"):
            (TARGET / name).write_bytes((build / name).read_bytes())
        sources = json.loads((build / "yasgui.min.js.map").read_bytes())["sources"]
        bundled = re.findall(r".*node_modules/((?:@[^/]+/)?[^/]+)", "\n".join(sources))
        notices = [notice(modules / name) for name in (PACKAGE, *sorted(set(bundled)))]
    (TARGET / "yasgui-licence.txt").write_text("\n\n".join(notices) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
