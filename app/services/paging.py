"""One page of a long list. Pages are numbered from 1."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Select

from app.models import db

T = TypeVar("T")

LAST_PAGE = 1_000_000


class Page(NamedTuple, Generic[T]):
    items: list[T]
    # Whether another page follows.
    more: bool


def page_of(items: Sequence[T], number: int, size: int) -> Page[T]:
    end = number * size
    return Page(list(items[end - size : end]), len(items) > end)


def fetch_page(query: Select[T], number: int, size: int) -> Page[T]:
    """For an ordered query of one table or column."""
    rows, more = fetch_rows(query, number, size)
    return Page([item for (item,) in rows], more)


def fetch_rows(query: Select[*tuple[Any, ...]], number: int, size: int) -> Page[Any]:
    # One row too many tells whether there are more, without counting them all.
    rows = db.session.execute(query.limit(size + 1).offset((number - 1) * size)).all()
    return page_of(rows, 1, size)
