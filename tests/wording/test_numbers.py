import pytest

from pegwise.wording.languages import use_language
from pegwise.wording.numbers import format_count


def test_an_estimate_is_rounded_to_what_is_known():
    assert format_count(3456, True) == "3,456"
    assert format_count(3456, False) == "about 3,500"
    assert format_count(16_877_918, False) == "about 17 million"
    assert format_count(2_149_000_000, False) == "about 2.1 billion"


@pytest.mark.parametrize(
    ("language", "millions"),
    [
        ("en", ["about 1 million", "about 1.5 million", "about 2.5 million"]),
        ("de", ["etwa 1 Million", "etwa 1,5 Millionen", "etwa 2,5 Millionen"]),
        ("fr", ["environ 1 million", "environ 1,5 million", "environ 2,5 millions"]),
    ],
)
def test_a_fraction_of_millions_takes_the_languages_own_plural(language, millions):
    use_language(language)
    assert [format_count(number, False) for number in (999_999, 1_500_000, 2_500_000)] == millions
