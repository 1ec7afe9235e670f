"""The manual's examples run, and it leaves out no option."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from kgbuild.cli import COMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(console|python)\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def commands(block):
    """Each command, which may go on within quotes or after a backslash, and the lines after it."""
    command = r"""(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\n'"\\])+"""
    return re.findall(rf"^\$ ({command})\n(.*?)(?=^\$ |\Z)", block, re.MULTILINE | re.DOTALL)


def missing_lines(shown, output):
    """Spacing is free, and "..." stands for anything."""

    def squeezed(text):
        return re.sub(r"-{2,}", "--", " ".join(text.split()))

    return [
        line
        for line in shown.splitlines()
        if not all(part.strip() in squeezed(output) for part in squeezed(line).split("..."))
    ]


def run(command, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, f"{command[-1]}\n{done.stderr}"
    return done.stdout + done.stderr


@pytest.mark.parametrize("page", list(filter(blocks, PAGES)), ids=lambda page: page.name)
def test_examples_run_and_print_what_is_shown(page, demo_graph, tmp_path):
    """A page's Python blocks are one program, which runs after its commands."""
    shutil.copytree(demo_graph, tmp_path / "demo")
    for block in (block for kind, block in blocks(page) if kind == "console"):
        assert commands(block), block
        for command, shown in commands(block):
            output = run(["bash", "-c", command], tmp_path)
            assert not missing_lines(shown, output), f"$ {command}\n{output}"
    if program := "\n".join(block for kind, block in blocks(page) if kind == "python"):
        run([sys.executable, "-c", program], tmp_path)


def options(command):
    own = (max(p.opts, key=len) for p in command.params if isinstance(p, click.Option))
    yield from (name for name in own if name != "--output")  # written -o throughout
    for subcommand in getattr(command, "commands", {}).values():
        yield from options(subcommand)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_on_a_page_that_shows_its_command(name):
    manual = "".join(text for text in map(text_of, PAGES) if f"kgbuild {name}" in text)
    assert manual, f"No page shows kgbuild {name}"
    command = main.get_command(click.Context(main), name)
    assert set(options(command)) - set(re.findall(r"--[\w-]+", manual)) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!\w+:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
