from pegwise.coach import answers
from tests.stand_in_coach import StandInCoach


class RealCoach(StandInCoach):
    """A coach that gives the real answers, but at once and in the test's own process."""

    answer = staticmethod(answers.answer)
