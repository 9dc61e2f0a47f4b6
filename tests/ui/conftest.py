"""The front ends' tests use the same fixtures as the screens' tests."""

from tests.app.conftest import collect_garbage_rarely, skip_waiting_for_the_disk  # noqa: F401
