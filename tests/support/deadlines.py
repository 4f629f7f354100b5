"""A loop in a test must fail where it stands, and not run until the whole test is timed out."""

from time import monotonic


def deadline(seconds=90):
    """Returns a check for the head of a loop: `while in_time() and not done`."""
    end = monotonic() + seconds

    def in_time():
        assert monotonic() < end, f"The loop had not ended after {seconds} seconds."
        return True

    return in_time
