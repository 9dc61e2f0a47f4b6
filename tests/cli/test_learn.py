from tests.support import run_pegwise


def test_the_first_lesson_and_a_technique_line_by_line():
    typed = ["a", "123", "213", "154", "", ":abort", "b", "", "", "", "", "222", "q", "q"]
    done = run_pegwise("learn", "--ui", "plain", typed="\n".join(typed) + "\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "3. 154: 1 exact, 2 misplaced\nYes!" in done.stdout
    assert "Solved!\nThe code: 222" in done.stdout
    assert "B: No marks. Cross colours out. (2 of 4 done)" in done.stdout
