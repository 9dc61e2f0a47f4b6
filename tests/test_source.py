import ast
from collections import Counter
from pathlib import Path

import pegwise


def test_no_two_classes_have_the_same_name():
    trees = [ast.parse(path.read_text("utf-8")) for path in Path(pegwise.__file__).parent.rglob("*.py")]
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
