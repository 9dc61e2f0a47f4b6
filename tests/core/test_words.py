from pegwise.wording.english import amount, guess_numbers


def test_an_estimate_is_rounded_to_what_is_known():
    assert amount(3456, True) == "3,456"
    assert amount(3456, False) == "about 3,500"
    assert amount(16_877_918, False) == "about 17 million"
    assert amount(2_149_000_000, False) == "about 2.1 billion"


def test_a_long_run_of_guesses_is_a_range():
    assert guess_numbers([1, 2, 3, 4, 5, 8, 9]) == "guesses 1 to 5, 8 and 9"
