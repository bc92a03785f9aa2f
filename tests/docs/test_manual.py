"""The manual's examples print what it shows."""

import re
import sys

import pytest

from ..harness.tools import ROOT, attempt, complaint
from . import manual

pytestmark = pytest.mark.xdist_group("manual")
EXAMPLES = [example for page in manual.PAGES for example in manual.read(page).examples]
EXCERPTS = [excerpt for page in manual.PAGES for excerpt in manual.read(page).excerpts]


@pytest.fixture(scope="module")
def reader(tmp_path_factory):
    return manual.Reader(tmp_path_factory.mktemp("manual"))


def folder_after(heading, reader):
    (example,) = (example for example in EXAMPLES if example.heading == heading)
    reader.follow(example)
    return reader.folder(example.page)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: f"{each.page.stem}-{each.heading}")
def test_an_example_prints_what_the_page_says(example, reader):
    printed = reader.follow(example)
    assert manual.fits(example.printed, printed), printed


@pytest.mark.parametrize(("path", "shown"), EXCERPTS, ids=[path for path, _ in EXCERPTS])
def test_an_excerpt_is_in_its_file(path, shown):
    assert manual.fits(f"...\n{shown}...\n", (ROOT / path).read_text())


def test_every_page_but_the_measurements_has_something_to_check():
    found = {page: manual.read(page) for page in manual.PAGES}
    assert [path.name for path, page in found.items() if not page.examples + page.excerpts] == [
        "performance.md"
    ]


@pytest.mark.parametrize(
    "page",
    [
        *manual.PAGES,
        *manual.ABOUT_TESTS,
        ROOT / "CHANGELOG.md",
        *sorted(ROOT.glob("examples/**/*.md")),
    ],
    ids=lambda page: str(page.relative_to(ROOT)),
)
def test_links_and_paths_lead_somewhere(page):
    text = re.sub(r"^```.*?^```$", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
    lost = [
        path
        for path in re.findall(r"`((?:gen|spec|templates|tools|packaging|tests)/[\w./-]*)`", text)
        if not (ROOT / path).exists()
    ]
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
        file = page.parent / name if name else page
        if not file.exists() or (anchor and anchor not in manual.anchors(file)):
            lost.append(f"{name}#{anchor}")
    lost += [
        module
        for module in re.findall(r" -m ((?:tests|tools)[\w.]*)", page.read_text())
        if not any(
            (ROOT / (module.replace(".", "/") + end)).exists() for end in (".py", "/__main__.py")
        )
    ]
    assert lost == []


@pytest.mark.parametrize(
    ("shown", "actual", "wanted"),
    [
        ("a\n...\nd\n", "a\nb\nc\nd\n", True),
        ("a\n...\nd\n", "a\nb\nd\ne\n", False),
        ("1.5\n", "125\n", False),
        ("", "a warning\n", False),
    ],
)
def test_only_dots_excuse_a_difference(shown, actual, wanted):
    assert manual.fits(shown, actual) == wanted


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Run:\n\n```bash\ntrue\n```\n", "is no file, excerpt or example"),
        ("`a.c`:\n\n```c\nint a;\n```\n", "no example uses a.c"),
        ("<!-- not run: slow -->\n```sh\ntrue\n```\n\n```text\n1\n```\n", "no example prints"),
    ],
)
def test_a_block_that_nothing_checks_is_refused(text, message, tmp_path):
    (tmp_path / "page.md").write_text(text)
    with pytest.raises(ValueError, match=message):
        manual.read(tmp_path / "page.md")


@pytest.mark.parametrize("tree", ["", "nowhere", "examples"])
def test_install_tree_refuses_what_generate_did_not_write(tree, reader, tmp_path):
    env = {"TREE": tree, "DESTDIR": str(tmp_path), "PYTHON": sys.executable}
    result = attempt(
        "ninja", "install-tree", cwd=reader.folder(ROOT / "docs/packaging.md"), env=env
    )
    assert f"TREE={tree} must name a folder that `devmint generate` wrote" in complaint(result)
    assert list(tmp_path.iterdir()) == []


def test_install_tree_installs_the_generated_bytes(reader):
    folder = folder_after("installing-with-an-overlay", reader)
    places = {
        "include": "include",
        "lib": "lib/devmint/llvm-22",
        "share": "share",
        "": "share/devmint",
    }
    names = (folder / "out/site/.devmint-files").read_text().split()
    assert "lib/devmint-host.bc" in names
    for name in names:
        top, _, rest = name.partition("/") if "/" in name else ("", "", name)
        installed = folder / "stage/usr" / places[top] / rest
        assert installed.read_bytes() == (folder / "out/site" / name).read_bytes()
