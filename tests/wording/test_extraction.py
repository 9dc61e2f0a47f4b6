"""Every message in the source can be extracted and translated, and the list of them is up to date."""

import ast
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from scripts.extract_messages import ROOT, TEMPLATE, write_template

SOURCE = ROOT / "src" / "pegwise"
FORMS = {"_": 1, "ngettext": 2, "pgettext": 2}  # how many of each function's first arguments are English


def faults_in(code):
    """Return what is wrong with the messages of one module."""
    tree = ast.parse(code)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]
    bodies = [function.body if isinstance(function.body, list) else [function.body] for function in functions]
    run_later = {node for body in bodies for statement in body for node in ast.walk(statement)}
    faults = [fault_in_call(call) for call in message_calls(tree)]
    faults += ["translated on import" for call in message_calls(tree) if call not in run_later]
    for function in functions:
        if rebinds_underscore(function) and any(call.func.id == "_" for call in message_calls(function)):
            faults.append("_ is also a variable")
    return [fault for fault in faults if fault]


def message_calls(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if isinstance(call.func, ast.Name) and call.func.id in FORMS]


def rebinds_underscore(function):
    return any(
        (isinstance(node, ast.Name) and node.id == "_" and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.arg) and node.arg == "_")
        for node in ast.walk(function)
    )


def fault_in_call(call):
    forms = call.args[: FORMS[call.func.id]]
    if not all(isinstance(form, ast.Constant) for form in forms):
        return "not a literal"
    fields = [field[1:] for form in forms for field in Formatter().parse(form.value)]
    if any(format_spec or conversion for _name, format_spec, conversion in fields):
        return "a slot has a format"
    slots = {name for name, *_rest in fields if name is not None}
    if call.func.id == "ngettext":
        slots -= {"count", "number"}
    return None if slots == {keyword.arg for keyword in call.keywords} else "slots differ"


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("def say(peg): return _(f'No {peg}.')", "not a literal"),
        ("def say(peg): return _('No ' + peg)", "not a literal"),
        ("def say(peg): return _('No {}.', peg=peg)", "slots differ"),
        ("def say(peg): return _('No {peg}.', colour=peg)", "slots differ"),
        ("def say(n): return ngettext('A {peg}.', '{count} of them.', n)", "slots differ"),
        ("def say(par): return _('Par is {par:.1f}.', par=par)", "a slot has a format"),
        ("TITLE = _('Play')", "translated on import"),
        ("def say(title=_('Play')): ...", "translated on import"),
        ("def say(turn):\n guess, _ = turn\n return _('Play')", "_ is also a variable"),
    ],
)
def test_a_message_that_could_not_be_translated_is_caught(code, fault):
    assert faults_in(code) == [fault]


def test_every_message_in_the_source_can_be_translated():
    codes = {path: path.read_text("utf-8") for path in SOURCE.rglob("*.py")}
    faults = {path: faults_in(code) for path, code in codes.items() if "wording.messages" in code}
    assert faults
    assert {path: found for path, found in faults.items() if found} == {}


def test_no_two_messages_share_a_singular():
    """A catalogue knows a message by its context and its singular, so it would keep only one of them."""
    forms = {}
    for _file, _line, message, _notes, context in extract_from_dir(SOURCE):
        forms.setdefault((context, message if isinstance(message, str) else message[0]), set()).add(message)
    assert [found for found in forms.values() if len(found) > 1] == []


def test_extraction_finds_messages_plurals_and_notes(tmp_path):
    (tmp_path / "hints.py").write_text(
        "def say(peg, left):\n"
        "    # Translators: The peg is drawn.\n"
        "    yield _('No {peg}, ' 'then.', peg=peg)\n"
        "    yield ngettext('One code.', '{count} codes.', len(left))\n"
    )
    write_template(tmp_path, tmp_path / "found.pot")
    with (tmp_path / "found.pot").open("rb") as template:
        found = {message.id: message.auto_comments for message in read_po(template) if message.id}
    assert found == {"No {peg}, then.": ["The peg is drawn."], ("One code.", "{count} codes."): []}


def test_the_list_of_messages_is_up_to_date(tmp_path):
    write_template(SOURCE, tmp_path / "found.pot")
    cure = "Run .venv/bin/python -m scripts.extract_messages"
    assert (tmp_path / "found.pot").read_text("utf-8") == TEMPLATE.read_text("utf-8"), cure
