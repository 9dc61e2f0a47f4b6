from pegwise.wording.numbers import format_count


def test_an_estimate_is_rounded_to_what_is_known():
    assert format_count(3456, True) == "3,456"
    assert format_count(3456, False) == "about 3,500"
    assert format_count(16_877_918, False) == "about 17 million"
    assert format_count(2_149_000_000, False) == "about 2.1 billion"
