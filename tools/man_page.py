"""devmint.1, from the command's own parser, so that it lacks no option."""

from argparse import Action, ArgumentParser, _SubParsersAction
from collections.abc import Iterator

from gen import __version__, cli

# A date of the build would make two builds differ.
_RELEASED = "2027-01-02"


def _escaped(text: str) -> str:
    return "\\&" + text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")


def _spelled(action: Action) -> str:
    value = "|".join(action.choices or ()) or str(action.metavar or action.dest.upper())
    return " ".join([", ".join(action.option_strings), value * (action.nargs != 0)]).strip()


def _options(parser: ArgumentParser) -> Iterator[str]:
    for action in parser._actions:
        if not isinstance(action, _SubParsersAction):
            yield from (".TP", f"\\fB{_escaped(_spelled(action))}\\fR", _escaped(action.help or ""))


def _lines(top: ArgumentParser) -> Iterator[str]:
    yield f'.TH DEVMINT 1 {_RELEASED} "devmint {__version__}"'
    yield from (".ad l", ".SH NAME", "devmint \\- generate and audit a GPU device library in C")
    yield from (".SH SYNOPSIS", ".B devmint", '.IR COMMAND " [" OPTION ]...')
    yield from (".SH DESCRIPTION", _escaped(top.description or ""), *_options(top), ".SH COMMANDS")
    (commands,) = (action for action in top._actions if isinstance(action, _SubParsersAction))
    for name, command in commands.choices.items():
        yield f".SS devmint {name}"
        yield _escaped(f"{command.description} {command.epilog or ''}".strip())
        yield from _options(command)
    for section in (top.epilog or "").split("\n\n"):
        title, _, text = section.partition(":")
        yield from (f".SH {title.upper()}", ".nf")
        yield from (*(_escaped(line.strip()) for line in text.strip().splitlines()), ".fi")
    yield from (".SH SEE ALSO", "The manual is in share/doc/devmint, under the same prefix.")


def man_page() -> str:
    return "".join(f"{line}\n" for line in _lines(cli.parser()))
