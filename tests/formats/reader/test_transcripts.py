"""Games as programs print them and as riddles tell them. A ` / ` separates lines."""

from contextlib import suppress

import pytest

from pegwise import Rules
from pegwise.core.errors import BadWrittenGame
from pegwise.core.symbols import Spelling
from pegwise.formats.reader import Doubt, Flags, possible_boards, read_game, read_pasted_game
from tests.sizes import sized

TWO_TURNS = (("1234", (1, 2)), ("5612", (0, 1)))


def read(text, board="classic", **flags):
    return read_game(text.replace(" / ", "\n"), Rules.named(board), **flags)


@pytest.mark.parametrize("board", sized(quick=["classic"], soak=["classic", "bulls"]))
@pytest.mark.parametrize(
    "text",
    [
        "Guess 1: 1234 Black: 1 White: 2 / Guess 2: 5612 Black: 0 White: 1",
        "Guess = 1234 Bulls = 1 Cows = 2 / Guess = 5612 Bulls = 0 Cows = 1",
        "Guess: 1234, Cows: 2, Bulls: 1 / Guess: 5612, Cows: 1, Bulls: 0",
        "Your guess? 1234 / Bulls: 1 Cows: 2 / Your guess? 5612 / Bulls: 0 Cows: 1 / Your guess?",
        "1234 / 1 2 / 5612 / 0 1",
        "> 1234 / 1A2B / > 5612 / 1B",
        ">>> 1234 / 2 cows, 1 bull / >>> 5612 / 1 cow, 0 bulls / >>>",
        "Guess #1: / > 1234 / Fermi Pico Pico / Guess #2: / > 5612 / Pico",
        "Guess #1 1234 1 2 / Guess #2 5612 0 1",
        "Guess 1 - 1234 - 1 2 / Guess 2 - 5612 - 0 1",
        "1st guess: 1234 => 1S 2B / 2nd guess: 5612 => 1B",
        "[1] 1234 : 1H2B / [2] 5612 : 0H1B",
        "1234 1 Hit, 2 Blow / 5612 0 Hit, 1 Blow",
        "1234 2 balls 1 strike / 5612 1 ball",
        "Enter guess: 1234 / Bulls: 1 / Cows: 2 / Enter guess: 5612 / Bulls: 0 / Cows: 1",
        "I guess 1234 / How many bulls? 1 / How many cows? 2 / "
        "I guess 5612 / How many bulls? 0 / How many cows? 1",
        "My guess is 1234 / Feedback (white black): 2 1 / My guess is 5612 / Feedback (white black): 1 0",
        "Computer guesses 1234 / Result: +-- / Computer guesses 5612 / Result: 0 1",
        "Is it 1234? 1 2 / Is it 5612? 0 1",
        "Attempt 1/10 / Enter your guess (4 digits, 1-6): 1234 / Result: 1 correct, 2 misplaced / "
        "Attempt 2/10 / Enter your guess (4 digits, 1-6): 5612 / Result: 0 correct, 1 misplaced",
        "Enter a 4-digit number (e.g. 4321): 1234 / You have 1 bull(s) and 2 cow(s). 9 guesses left. / "
        "Enter a 4-digit number (e.g. 4321): 5612 / You have 0 bull(s) and 1 cow(s). 8 guesses left.",
        "You have 10 guesses left. Guess: 1234 / Not quite! 1 black and 2 white pegs. Keep going. / "
        "You have 9 guesses left. Guess: 5612 / Wrong! No black and 1 white peg. Try again!",
        "Round 1 / Guess: 1 2 3 4 / Feedback: B W W . / Round 2 / Guess: 5 6 1 2 / Feedback: W . . .",
        "Turn 1: Guess = [1, 2, 3, 4], Feedback = (1, 2) / Turn 2: Guess = [5, 6, 1, 2], Feedback = (0, 1)",
        "guess (1, 2, 3, 4) -> Feedback(blacks=1, whites=2) / "
        "guess (5, 6, 1, 2) -> Feedback(blacks=0, whites=1)",
        "Guess: 1234 / Feedback: / ['black', 'white', 'white'] / Guess: 5612 / Feedback: / ['white']",
        "Guess? 1234 / 1234: 1 bull, 2 cows / Guess? 5612 / 5612: 0 bulls, 1 cow",
        "mastermind> 1 2 3 4 / black: 1 white: 2 / mastermind> 5 6 1 2 / black: 0 white: 1 / mastermind>",
        "[12:30:01] Guess: 1234 -> 1 2 / [12:30:09] Guess: 5612 -> 0 1",
        "\x1b[1mGuess:\x1b[0m 1234 \x1b[32m1 bull\x1b[0m 2 cows / 5612 1 cow",
        "1234 1 2 (9 attempts remaining) / Possible codes remaining: 132 / 5612 0 1 (8 attempts remaining)",
        "1234 / Correct position: 1, Wrong position: 2 / 5612 / Correct position: 0, Wrong position: 1",
        "1234 / Correct colour and position: 1 / Correct colour but wrong position: 2 / 5612 0 1",
        "1234 Exact matches: 1, Partial matches: 2 / 5612 Exact matches: 0, Partial matches: 1",
        "1234 / Well placed pieces: 1 / Misplaced pieces: 2 / 5612 0 1",
        "1234 3 in common, 1 in place / 5612 1 in common, 0 in place",
        "1234 total correct: 3, exact: 1 / 5612 total correct: 1, exact: 0",
        "1234 RWW / 5612 W",
        "┌───┬───┐ / │ 1 │ 1234 │ ●○○ │ / │ 2 │ 5612 │ ○ │",
        "secret: 3632 / 1 1234 +-- / 2 5612 0 1",
        "Code length? / > 4 / The secret is ready: ****. / Turn 1: / > 1234 / Grade: 1 bull and 2 cows / "
        "Turn 2. Answer: / 5612 / Grade: 1 cow.",
        "?> 1234 / Wrong answer, you have 1 bulls, 2 cows / ----- / "
        "?> 5612 / Wrong number! Bulls: 0, Cows: 1",
        "Guess: / 1234 / 1234 bulls: 1, cows: 2 / Guess: / 5612 / 1234 bulls: 1, cows: 2 / 5612 cows: 1",
        "1234 🔴⚪⚪ / 5612 ⚪",
        "1234 red white white / 5612 white",
        "Secret: 3632 / 1234 1 2 / 5612 0 1 / Out of guesses! The code was 3632. / Play again? (y/n) n",
        "Welcome to Bulls and Cows! / I have chosen a 4-digit number. / You have 10 guesses. / "
        "1234 1 2 / 5612 0 1",
        "Code length: 4 / Max attempts: 10 / Game 1 of 2 / 1234 1 2 / 5612 0 1 / "
        "GAME OVER / Thanks for playing!",
        "guess,total,exact / 1234,3,1 / 5612,1,0",
        "Guess Balls Strikes / 1234 2 1 / 5612 1 0",
        "Guess  Well placed  In common / 1234  1  3 / 5612  0  1",
        "No. Guess S B / 1 1234 1 2 / 2 5612 0 1",
        "secret,guess,num_white,num_black,total / 3632,1234,2,1,17 / 3632,5612,1,0,25",
        "guess,correctPosition,wrongPosition / 1234,1,2 / 5612,0,1 / Thanks for playing",
        "guess;Result (cows/bulls) / 1234;2/1 / 5612;1/0",
        "Guess W/B / 1234 2/1 / 5612 1/0",
        '{"guess": "1234", "exact": 1, "misplaced": 2} / {"guess": "5612", "exact": 0, "misplaced": 1}',
        '{"white": 1, "black": 0, "turn": 2, "guess": [5,6,1,2]} / '
        '{"turn": 1, "guess": 1234, "feedback": [1, 2]}',
        '[ / {"guess": "1234", "result": {"cows": 2, "bulls": 1}}, / {"guess": "5612", "result": "0A1B"} / ]',
        '{ / "turns": [ / {"guess": "1234", / "total": 3, "exact": 1}, / {"guess": "5612", "marks": "W"}]}',
        "{'guess': '1234', 'cows': 2, 'bulls': 1} / {'guess': '5612', 'cows': 1, 'bulls': 0}",
        "Inning 1: 1234 -> 1S 2B 1O / Inning 2: 5612 -> 0S 1B 3O / PLAY AGAIN (YES OR NO)? NO",
        "=== Hit & Blow === / A) 1234 1H2B / B) 5612 0H1B",
        "Please enter a valid guess / Round 0 / >1234 / 1 2 / Round 1 / >5612 / 0 1",
        "I tried 1234 and got 1 black and 2 white. / Then I tried 5612 and got 1 white.",
        "Player 1, enter your guess: 1234 / There are 1 bulls and 2 cows. / "
        "Player 1, enter your guess: 5612 / The score is 0 1",
        "🎯 Guess 1: 1234 / 🐂 1 🐄 2 / 🎯 Guess 2: 5612 / 🐂 Bulls: 0 🐄 Cows: 1",
        "1234 Full matches: 1 Half matches: 2 / 5612 ○ · · ·",
        "12:00:01,123 INFO guess=1234 black=1 white=2 / 5612 0 1 / Process finished with exit code 0",
        "Trying 1234, 1296 codes left, score 1 2 / 5612 -> 1 white -> 20 left",
        "1234 1 2 / 5612 0 1 / The number I was thinking of was 3632.",
        "Guess: 1234 / 1 2 / So far: / 1. 1234 BWW / Guess: 5612 / 0 1 / So far: / 1. 1234 BWW / 2. 5612 W",
        "| **Guess** | **White** | **Black** | / | 1234 | 2 | 1 | / | 5612 | 1 | 0 |",
        '{"rounds": [{"guess": "1234", "marks": "BWW"}, {"guess": "5612", "marks": ["white", null]}]}',
        "1234 / So close! 1 black, 2 white / 5612 / Good try: 1 white / Would you like to play again? No",
        "1234 / Hmm, let me see / 1 2 / 5612 / Checking... / 0 1",
        "Versuch #1: 1234 1 2 / 5612 0 1",
        "1 black and 2 white for 1234 / One is right but wrongly placed: 5612",
        "Versuch;Weiss;Schwarz / 1234;2;1 / 5612;1;0",
        "poging wit zwart / 1234 2 1 / 5612 1 0",
        "1234 2 blancs, 1 noir / 5612 1 blanc",
        "2 5612 0 1 / 1 1234 1 2",
        "Round 2 / 5612 0 1 / Round 1 / 1234 1 2",
        "1234 +1 -2 / 5612 -1",
        "[[1234, 1, 2], [5612, 0, 1]]",
        "[ / [ / [1, 2, 3, 4], / 1, / 2 / ], / [[5, 6, 1, 2], 0, 1] / ]",
        "[Host] 1234 1 black, 2 white / [Host] 5612 1 white",
        "She tries 1234, and he says 1 black, 2 white / She tries 5612, and he says 1 white",
        "1234 / The computer provides feedback: 1B2W / 5612 / The computer provides feedback: 0B1W",
        "game> g 1 2 3 4 / black: 1 white: 2 / game> g 5 6 1 2 / black: 0 white: 1 / game>",
        "$ python game.py - / 1234 +-- / 5612 0 1",
        "Type a guess like this: '[2 1 4 5]'. / 1234 1 black, 2 white / 5612 1 white",
        "left guess score / 1296 1234 1 2 / 132 5612 0 1",
        "Guess 1: 1234 1 black 2 white Guess 2: 5612 0 black 1 white",
        "1. 1234 1 2 2. 5612 0 1",
        "1234 1 2; 5612 0 1",
        "Guess: 1234 / 1 2 / Guess: 561 / Invalid guess: use 4 digits / Guess: 5612 / 0 1",
        "Start: 1234 1 2 (my usual opening) / 5612 0 1",
        "--- Round 1 --- / 1234 / +-- / --- Round 2 --- / 5612 / 0 1",
        "1234 1 2 / 5612 0 1 / Rule: all 4 digits in the code differ.",
        "Guess: 1234 / You have a bull and two cows / Guess: 5612 / You have a cow",
        "Guess: 1234 / 1 2 / Guess: 561 / A guess must have 4 digits. / Guess: 5612 / 0 1",
        "1234 1 2 / So close! Not solved yet. / 5612 0 1 / Total time: 30 s",
        "guess,white-black / 1234,2-1 / 5612,1-0",
        # Keys.
        "X = right place, O = wrong place / 1234 XOO / 5612 O",
        "X: wrong position / O: correct position / 1234 OXX / 5612 X",
        "Key: white = exact, black = misplaced / 1234 WBB / 5612 B",
        "A white peg means right colour, right place. A black peg means right colour, wrong place. / "
        "1234 1 white 2 black / 5612 0 white 1 black",
        "right place = *, wrong place = o / 1234 *oo / 5612 o",
        "- means the right position / + means the wrong position / 1234 -++ / 5612 +",
        "☀ = correct and well placed / ☂ = correct but wrongly placed / 1234 ☀☂☂ / 5612 ☂",
        "G = right place, Y = wrong place, R = wrong colour / 1234 GYYR / 5612 YRRR",
        "Black = right place, white = right colour / 1234 BWW / 5612 W",
        "B = cows, A = bulls / 1234 1A2B / 5612 1B",
    ],
)
def test_a_transcript_as_pasted(text, board):
    assert read(text, board).turns == TWO_TURNS


@pytest.mark.parametrize(
    ("sentence", "mark"),
    [
        ("one digit is right and well placed", (1, 0)),
        ("- One number is correct and in the correct position.", (1, 0)),
        (": One digit is right and in its place", (1, 0)),
        ("\u2013 Two numbers are correct and correctly placed", (2, 0)),
        ("1 correct digit in the right spot", (1, 0)),
        ("only one digit is right, and it's in the right place", (1, 0)),
        ("one digit is right but wrongly placed", (0, 1)),
        ("One number is correct but wrong placed", (0, 1)),
        ("One digit is right, but not in its place", (0, 1)),
        ("one is in the code but out of place", (0, 1)),
        ("One number is correct. It is in the wrong position.", (0, 1)),
        ("Two digits are right but both are in the wrong place", (0, 2)),
        ("(2 numbers are correct, but incorrectly placed)", (0, 2)),
        ("Two digits are right, but neither is in the right place", (0, 2)),
        ("All three digits are right but all in the wrong places", (0, 3)),
        ("Two digits are right, one is well placed and the other is wrongly placed", (1, 1)),
        ("Two digits are right but only one is in the right place", (1, 1)),
        ("one well placed, one wrongly placed", (1, 1)),
        ("One digit is right and in the right place; another is right but in the wrong place", (1, 1)),
        ("contains two correct digits, though they're not in the right order", (0, 2)),
        ("a single digit is right, however it is somewhere else", (0, 1)),
        ("One digit correct and well placed. Another digit correct but wrongly placed.", (1, 1)),
        ("One is misplaced, and another is well placed. The other one isn't in the code.", (1, 1)),
        ("Two digits are right, one of them well placed", (1, 1)),
        ("Two digits are right, of which one is misplaced", (1, 1)),
        ("2 correct digits, only 1 in the correct place", (1, 1)),
        ("Not a single digit is correct", (0, 0)),
        ("two digits belong to the code, but neither is in its proper place", (0, 2)),
        ("Everything is wrong here", (0, 0)),
        ("nothing is right", (0, 0)),
        ("- Nothing is correct.", (0, 0)),
        ("None of the numbers are correct", (0, 0)),
        ("No digit is correct", (0, 0)),
        ("All digits are wrong", (0, 0)),
        ("Bagels", (0, 0)),
    ],
)
@pytest.mark.parametrize("guess", ["682 ", "Clue #1: 6 8 2 ", "Clue 1: Code 682 / "])
def test_the_lock_riddle_in_its_own_words(guess, sentence, mark):
    assert read(f"Can you open the lock? / {guess}{sentence}", "lock").turns == (("682", mark),)


@pytest.mark.parametrize(
    "ending",
    [
        "You win!",
        "Correct!",
        "You got it! It took you 2 guesses.",
        "Congratulations, you guessed 3456 in 2 tries!",
        "Correct! The code was 3456.",
        "Correct, you've guessed the right number",
        "Well done, that is the code!",
        "4A0B You win! / Score: 1200",
    ],
)
def test_a_win_may_be_told_in_words(ending):
    assert read(f"Guess: 1234 / 0 2 / Guess: 3456 / {ending}").turns[1] == ("3456", (4, 0))


@pytest.mark.parametrize(
    "rule",
    [
        "The valid colors are R O Y G B P",
        "Use R for red, O for orange, Y for yellow, G for green, B for blue and P for purple.",
        "1 = red, 2 = orange, 3 = yellow, 4 = green, 5 = blue, 6 = purple",
        "The game ends when you get 4 bulls.",
        "The number cannot start with 0.",
        "All digits are different.",
        "Enter your guess as four digits, e.g. 1234",
    ],
)
def test_a_rule_above_the_turns_is_passed_over(rule):
    assert read(f"{rule} / 1234 1 2")[1:4] == (TWO_TURNS[:1], (2,), (1,))


def test_a_programs_instructions_are_passed_over_and_reported():
    game = read(
        "Bagels, a game of logic / I have picked a 3-digit number. These are my clues: / "
        "Pico    One digit is correct but in the wrong position. / "
        "Fermi   One digit is correct and in the right position. / Bagels  No digit is correct. / "
        "Say that my number was 248 and you tried 843: the / clues would be Fermi Pico. /  / # mine / "
        "Guess #1: / > 123 / Fermi Pico / Guess #2: / > 456 / Bagels / The answer was 139.",
        "lock",
    )
    assert game[1:4] == ((("123", (1, 1)), ("456", (0, 0))), (11, 14), (1, 2, 3, 4, 5, 6, 7, 10, 13, 16))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("Guess: 1234", "Line 1: The guess has no marks"),
        ("Guess: 1234 / Guess: 5612 / 0 1", "Line 1: The guess has no marks"),
        ("1234 / 1 2 / 0 1", "Line 3: These marks have no guess"),
        ("1234 / BW / B", "Line 3"),
        ("1 1 4 5 0 / nothing is correct", "Line 2"),
        ("[" + ", ".join(['{"guess": "1234", "marks": "B"}'] * 65) + "]", "more than 64 turns"),
        ("1234 / Bulls: 1 / Cws: 2", "Line 3"),
        ("1234 / Bulls: 1 / Bulls: 2", "Line 3"),
        ("Start: 1122 1 0 hmm / 3345 0 2", "Line 1"),
        ("Versuch 1: 1234 Treffer: 1 Fast: 2", "Line 1"),
        ("Start: 1234 ☀☂ / 5612 0 1", "Line 1"),
        ("Guess: 123 Black: 1 White: 2 / 5612 0 1", "Line 1: The guess has 3"),
        ("Guess: 12x4 / 1 2", "Line 1"),
        ("Guess RGB black white", "Line 1"),
        ("Example guess: 1234 1 2", "Line 1"),
        ("Answer: 1234 1 2", "Line 1"),
        ("Your guess: 1234 1 2 / Computer's guess: 5612 0 1", "Line 2: .* two players"),
        ("Your guess: 1234 1 2 / My guess: 5612 0 1", "Line 2: .* two players"),
        ("Player 1 guess: 1234 1 2 / Player 2 guess: 5612 0 1", "Line 2: .* two players"),
        ("Ann's turn / 1234 1 2 / Bob's turn / 5612 0 1", "Line 4: .* two players"),
        ("game_id,guess,black,white / 7,1234,1,2 / 8,5612,0,1", "Line 3: .* two games"),
        ("secret,guess,black,white / 3632,1234,1,2 / 1111,5612,1,0", "Line 3: .* two games"),
        ('{"guess": "1234", "marks": "B", "history": [{"guess": "5612", "marks": "W"}]}', "both a guess"),
        ("1234 / Bulls: 1 / Two are misplaced, guess again: 5612 / 0 1", "Line 3"),
        ("1234 / Game over, I win!", "Line 1"),
        ("1234 / You guessed the number of pegs", "Line 1"),
        ("1234 / Congratulations, you found some!", "Line 1"),
        ("1234 / 1 black. Some of the others are there too.", "Line 2"),
        ("1234 no digit is wrongly placed", "doesn't say both"),
        ("1234 / Close!", "Line 1: The guess has no marks"),
        ("1234 / Perfect match!", "Line 1: The guess has no marks"),
        ("1234 / Sorry, no.", "Line"),
        ("1234 the 2 is well placed", "can't be read"),
        ("1234 / No exact matches", "doesn't say both"),
        ("1234 ++~", "--key-pegs"),
        ("1234 *++", "--key-pegs"),
        ("1234 ++??", "--key-pegs"),
        ("1 1 2 2 1 2 / 3 4 5 1 0", "Line 2: That may be a short guess"),
        ("Game 1 / 1234 1 2 / Game 2 / 5612 0 1", "Line 4: A second game"),
        ("1234 1 2 / The code was 3632 / 5612 0 1", "Line 3: A second game"),
        ("1234 1 2 / Rematch / 5612 0 1", "Line 3: A second game"),
        ("1. 1122 1 0 / 2. 3344 0 2 / 1. 1234 1 1", "Line 3: .* two games"),
        ('{"turns": [{"guess": "1234", "marks": "B"}]} / {"turns": []}', "Line 2: A second game"),
        ("1. 1234 1 2 / 1. 1234 1 1", "Line 2: Line 1 gives this guess other marks"),
        ("1234 one is well placed and the other digits are misplaced", "can't be read"),
        ("1234 two are right but not both well placed", "can't be read"),
        ("1234 one is right but may be misplaced", "can't be read"),
        ("1234 more than one is well placed", "can't be read"),
        ("1234 2", "another game"),
        ("1234 🟩🟨⬛🟨", "hole by hole .* --key-pegs 🟩,🟨"),
        ("1234 1 2 / Oops, ignore that", "Line 2"),
        ("The key pegs are swapped / 1234 BWW", "line 1.*--key-pegs"),
        ("1234 0 of 4", "can't be read"),
        ("1234 / You didn't get it, I win", "Line 1"),
        ("1234 / You win! The code was 5612.", "Line"),
        ("1234 two digits are right", "doesn't say both"),
        ("1234 nothing is in the right place", "doesn't say both"),
        ("1234 two are right, one is in the wrong place", "--marks"),
        ("1234 two are right, two well placed and one misplaced", "don't add up"),
        ("1234 total 1, exact 2", "don't add up"),
        (
            "guess,correct colours,correct positions / 1234,2,1",
            "--marks total,exact .* --marks misplaced,exact",
        ),
        ("1234 1 right place, 2 right colour", "--marks exact,total"),
        ("1234 1 correct 1 incorrect", "--marks"),
        ("1234 foo: 1 bar: 2", "--marks"),
        ("guess,black,hm / 1234,1,2", "--key-pegs black,hm"),
        ("guess,score 1,score 2 / 1234,1,2", "--marks"),
        ("Arvaus;Valkoinen;Musta / 1234;2;1", "After line 1.*--marks"),
        ("Guess Foo Bar / 1234 2 1", "Line 2.*--marks"),
        ("# guess,white,black / 1234,2,1", "After line 1.*--marks"),
        ("Scores are given as cows, then bulls / 1234 2 1", "After line 1.*--marks"),
        ("The first number counts misplaced ones / The second counts exact ones / 1234 2 1", "--marks"),
        ("1234 RR", "--key-pegs"),
        ("1234 RWB", "could be either mark. Write exact, then"),
        ("1234 XOO", "--key-pegs"),
        ("red green blue yellow red white", "could be part of the guess.*--key-pegs"),
        ("White pegs show colours whose position happens to be right / 1234 BWW", "line 1.*--key-pegs"),
        ("Black means the colour is right, regardless of position / 1234 BWW", "line 1.*--key-pegs"),
        ("white = right place / 1234 BWW", "--key-pegs"),
        ("# white = exact, black = misplaced / 1234 BWW", "line 1.*--key-pegs"),
        ("black/white = misplaced/exact / 1234 BWW", "ine 1"),
        ('{"guess": "1234", "exact": 1,', "Line 1: That JSON is cut short"),
        ('{"guess": "1234", "exact": 1, "exact": 2}', "Line 1"),
        ('{"guess": "1234", "exact": 1, "other": 2}', "--marks"),
        ('{"guess": "1234", "exact": true, "misplaced": 2}', "Line 1"),
        ('{"a": ' * 5000, "Line 1"),
    ],
    ids=lambda text: text[:40],
)
def test_a_doubt_is_refused_with_its_line_and_cure(text, error):
    with pytest.raises(BadWrittenGame, match=error):
        read(text)


@pytest.mark.parametrize(
    ("text", "first_marks"),
    [
        ("Cows and Bulls / 1234 2 1", [(2, 1), (1, 2), (1, 1)]),
        ("Whites are listed first / 1234 1 0", [(1, 0), (0, 1), (0, 1)]),
        ("1234 1 0 / (black is given last)", [(1, 0), (0, 1), (0, 1)]),
        ("arvaus valkoinen musta / 1234 0 1", [(0, 1), (1, 0), (0, 1)]),
        ("1234 1 right place, 3 right colour", [(1, 2), (1, 3)]),
        ("1234 XOO", [(1, 2), (2, 1)]),
        ("1234 2B", [(2, 0), (0, 2)]),
        ("The key pegs are swapped / 1234 WBB", [(1, 2), (2, 1)]),
        ("5231 2 cows, 0 bulls / 5462 4 cows, 0 bulls / You win!", [(2, 0), (0, 2)]),
        ("1234 0 2 / 5462 0 4 / You win!", [(2, 0), (0, 2)]),
        ("1234 1 in the right place", [(1, 0)]),
        ("1234 1 black / 5612 0 black", [(1, 0)]),
    ],
)
def test_a_doubt_has_answers_that_settle_it(text, first_marks):
    spelling, text = Spelling(Rules.named("classic")), text.replace(" / ", "\n")
    with pytest.raises(Doubt) as doubt:
        read_pasted_game(spelling, text, Flags())
    assert str(doubt.value.answers[0].flags) in doubt.value.cure
    assert "--" not in doubt.value.cause + doubt.value.question
    found = []
    for answer in doubt.value.answers:
        with suppress(BadWrittenGame):
            found.append(read_pasted_game(spelling, text, answer.flags).turns[0].mark)
    assert found == first_marks


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        ("682 one is right and well placed; 780 nothing is right", ["lock", "3x9-digits", "3x10-digits"]),
        ("1122 1 0 / 3456 0 1", ["classic", "4x7-digits", "4x10-digits", "4x9-colours"]),
        ("ABCDEF 1 0", ["6x6", "6x26"]),
        ("Dear diary", []),
    ],
)
def test_the_boards_that_a_text_could_be_on(text, boards):
    assert [rules.name for rules in possible_boards(text.replace(" / ", "\n"), Flags())] == boards


@pytest.mark.parametrize(
    ("text", "flags"),
    [
        ("1234 2 1", {"marks": "misplaced,exact"}),
        ("1234 3 1", {"marks": "Total, Exact"}),
        ("1234 / 1 3", {"marks": "exact,total"}),
        ("1234 black 1 white 3", {"marks": "exact,total"}),
        ("1234 1 correct 2 incorrect", {"marks": "exact,misplaced"}),
        ("Guess: 1234 Fast: 2 Treffer: 1", {"marks": "misplaced,exact"}),
        ("guess,correct colours,correct positions / 1234,3,1", {"marks": "total,exact"}),
        ("guess,valkoinen,musta / 1234,2,1", {"marks": "misplaced,exact"}),
        ("turn,guess,valkoinen,musta,date,notes / 1,1234,2,1,2024-05-01,hm", {"marks": "misplaced,exact"}),
        ("Cows and Bulls / 1234 2 1", {"marks": "misplaced,exact"}),
        ("1234 white black black", {"key_pegs": "white,black"}),
        ("1234 ⚪⚫⚫", {"key_pegs": "WB"}),
        ("1234 2B 1W", {"key_pegs": "white,black"}),
        ("1234 1 cow 2 bulls", {"key_pegs": "cows,bulls"}),
        ("1234 oxx", {"key_pegs": "OX"}),
        ("1234 *..", {"key_pegs": "*."}),
        ("1234 ++-", {"key_pegs": "-,+"}),
        ("1234 🟢🟡🟡", {"key_pegs": "🟢🟡"}),
        ("1234 tick ring ring", {"key_pegs": "tick,ring"}),
        ("1234 🟩🟨⬛🟨", {"key_pegs": "🟩,🟨"}),
        ("guess,X,O / 1234,2,1", {"key_pegs": "OX"}),
        ("red orange yellow green red white white", {"key_pegs": "RW"}),
        ("Black means the colour is right, regardless of position / 1234 BBW", {"key_pegs": "WB"}),
    ],
)
def test_a_flag_settles_it(text, flags):
    assert read(text, **flags).turns == TWO_TURNS[:1]


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        ({"marks": "exact"}, "--marks: 'exact' is not an order"),
        ({"key_pegs": "BB"}, "--key-pegs: 'BB' doesn't name two pegs"),
        ({"marks": "misplaced,exact"}, "Line 1: --marks calls 'black' misplaced"),
    ],
)
def test_a_flag_that_makes_no_sense_is_refused(flags, error):
    with pytest.raises(BadWrittenGame, match=error):
        read("1234 1 black 2 white", **flags)


@pytest.mark.parametrize(
    ("board", "text", "turns"),
    [
        (
            "2x10-digits",
            "12: 1 0 / Guess 2: 34 / 0 1 / 3. 5 6 0 0",
            [("12", (1, 0)), ("34", (0, 1)), ("56", (0, 0))],
        ),
        ("lock", "[6][8][2] - 1 correct, correctly placed", [("682", (1, 0))]),
        ("lock", "6\ufe0f\u20e38\ufe0f\u20e32\ufe0f\u20e3 one is right and well placed", [("682", (1, 0))]),
        ("2x4", "A game with Dad / guess,A,B / AB,0,1", [("AB", (0, 1))]),
        ("5x26", "Guess: / Guess 1: HELLO / 1 black / GUESS 0 1", [("HELLO", (1, 0)), ("GUESS", (0, 1))]),
        ("4x26", "Game 1 of 2 / Game 1/2 / WORD / BBWW", [("WORD", (2, 2))]),
        ("classic", "Guess: 1122 / Feedback: [] / 3344 []", [("1122", (0, 0)), ("3344", (0, 0))]),
        ("classic", "1 | red | red | blue | blue | ● ○", [("1155", (1, 1))]),
        ("5x26", "1. BOARD: 1 exact, 2 misplaced", [("BOARD", (1, 2))]),
        ("5x26", "crane / 1 black 2 white", [("CRANE", (1, 2))]),
        ("4x9-colours", "brown N 9 🟤 1 0", [("9999", (1, 0))]),
        (
            "classic",
            "Colours: red, orange, yellow, green, blue, purple / Your guess: r g b y / BW",
            [("1453", (1, 1))],
        ),
        ("classic", "Digits: 1 2 3 4 5 6 / 1234 RW / 5612 R", [("1234", (1, 1)), ("5612", (1, 0))]),
        ("bulls", "2019 club final / 2019 1A1B", [("2019", (1, 1))]),
    ],
)
def test_boards_whose_codes_look_like_other_things(board, text, turns):
    assert list(read(text, board).turns) == turns


@pytest.mark.parametrize("line", ["[D, C]: 0A1B or 7", "[D D, A] -> white"])
def test_a_damaged_turn_of_two_letters_is_refused(line):
    with pytest.raises(BadWrittenGame, match="Line 1"):
        read(f"{line} / AB 0 1", "2x4")


@pytest.mark.parametrize(
    ("board", "text"),
    [
        ("classic", "[1, 2, 3, 3 3]: Fermi"),
        ("amiga", "Guess 1: 31775 | ⚪⚪ / Guess 2: | ⚪⚪"),
        ("amiga", "yellow yellow red green red blank / 1 0"),
        ("classic", "[[34, 1, 2], [5612, 0, 1]]"),
        ("classic", "Colours: R O Y G B / 1234 1 2"),
        ("classic", "guess,white / 1234,2 / 5612,1,0"),
        ("junior", "1. é yellow green -> +1 -1 / 2. green red orange -> +2 -0"),
        ("5x26", "Guess 1: jrib | Cows: 0, Bulls: 1 / Guess 2: yscls | Cows: 0, Bulls: 0"),
        ("5x26", "Yqzur guess? wuqei / Result: (0, 1)"),
        ("2x4", "ba / cc: none"),
        ("2x10-digits", "[é , 7]: 1 0 / [9, 0]: 0 0"),
        ("5x26", "H é J F N | nothing is correct / D V A D Q | nothing is correct"),
        ("2x10-digits", "[6, 7]: nothing is correct / [0, ]: black"),
        ("2x4", "[D, A] / [A, B];1;1"),
    ],
)
def test_damage_that_leaves_something_like_a_game_is_refused(board, text):
    with pytest.raises(BadWrittenGame, match="Line"):
        read(text, board)


def test_marks_given_hole_by_hole_are_counted_and_the_report_says_so():
    assert "hole by hole" in read("1234 WBWB").caveats[0]
    assert not read("1234 BBWW").caveats


def test_a_paste_is_read_in_the_assistants_symbols_unless_it_names_another_board():
    spelling = Spelling.from_names(Rules.named("classic"), "RGBYKW")
    assert read_pasted_game(spelling, "board: classic\nGuess: KWRG\n1 2", Flags()).turns == (
        ("5612", (1, 2)),
    )
    assert read_pasted_game(spelling, "board: bulls\n1234 1 2", Flags()).spelling == Spelling(
        Rules.named("bulls")
    )
