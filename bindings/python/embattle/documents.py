"""A TypedDict for each kind of action, prompt and event, and their unions, such as AnyEvent."""

from embattle._documents import *  # noqa: F403
