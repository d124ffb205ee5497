"""Asks one model. It waits out trouble that passes, and gives up on a model that cannot work."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from itertools import chain, repeat
from typing import Any, TypeVar

from pydantic_core import to_json

from app.core import limits
from app.core.runs.grader_faults import GRADER_FAULTS, GraderFault
from app.graders.apis import APIS
from app.graders.apis.base import CHARACTERS_PER_TOKEN, Completion, Usage
from app.graders.failures import WRONG_SHAPE, RequestFailed, failure_of, failure_without_reply
from app.graders.grader import Grader
from app.graders.parameters import FEWEST_TOKENS, Parameters
from app.graders.prompt import ASK_AGAIN, Prompt, fenced
from app.graders.replies import Malformed
from app.graders.status import GraderStatus
from app.outbound.endpoint import Caller, Network
from app.outbound.http import NoReply
from app.outbound.limit import Limit

T = TypeVar("T")

# Longer than a limit per minute takes to clear.
OUTAGE_SECONDS = 90.0
_WAITS = (0.2, 0.8, 2.0, 4.0)
_QUICK_TRIES = 3
_FAILURES_IN_A_ROW = 8
_PROBE = fenced("conversation", [{"customer": "Hello."}, {"agent": "Hello, how can I help?"}])
_SHORTEN = "Use a model with a longer context, or shorten the policy and the reference material."


class NoAnswer(Exception):
    """The model gave nothing usable this time. The message says why."""


class Declined(NoAnswer):
    """It would not answer this request, and may well answer others."""


class _Unusable(Exception):
    """One question brought nothing usable."""

    def __init__(self, fault: GraderFault, why: str) -> None:
        super().__init__(why)
        self.fault = fault


class Model:
    def __init__(
        self, grader: Grader, network: Network, limit: Limit, stand_in: bool = False, shared: bool = False
    ) -> None:
        self.grader = grader
        self.scrubber = network.scrubber
        self.usage, self.status = Usage(), GraderStatus()
        # Why the model is unusable until the run is resumed. Set once a retry cannot help.
        self.unusable: str | None = None
        self.outage_seconds = OUTAGE_SECONDS
        # Off where bad answers are what is being measured.
        self.must_answer_well = True
        # It is the instance's, at work for a workspace, which may learn neither its address nor what its vendor said.
        self.shared = shared
        # How many questions got no completion at all, good or bad.
        self.lost = 0
        self._api = APIS[grader.api](grader)
        self._parameters = Parameters(self._api)
        self._caller = Caller(grader, network)
        own_headers = {name.lower() for name in grader.headers}
        self._headers = {name: value for name, value in self._api.headers.items() if name not in own_headers}
        self._limit, self._stand_in = limit, stand_in
        # A budget adds a wait of its own to this.
        self.slot: Callable[[Prompt], AbstractAsyncContextManager[None]] = lambda prompt: limit
        self._warming = asyncio.Lock() if self._api.warm_cache_first else None
        self._probing = asyncio.Lock()
        self._completions = self._failures = 0
        self._last_completion = 0.0
        self._too_slow_in_passing = False
        self._checking = asyncio.Lock()
        self._last_answered: tuple[Prompt, Callable[[str], object]] | None = None

    async def ask(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        """If `read` raises Malformed, the model is asked once more. Raises NoAnswer."""
        try:
            return await self._ask_twice(prompt, read)
        except _Unusable as failure:
            if isinstance(failure.__cause__, Malformed) and failure.__cause__.partly_usable:
                self.status.answered, self._failures = True, 0
            elif self.must_answer_well:
                await self._count_failure(prompt, failure)
            raise (Declined if failure.fault == "filtered" else NoAnswer)(str(failure)) from failure.__cause__

    async def _ask_twice(self, prompt: Prompt, read: Callable[[str], T]) -> T:
        question, asked = prompt.question, (prompt, read)
        for _ in range(2):
            try:
                text, ending, _usage = await self._complete_with_warm_cache(prompt)
            except RequestFailed as failure:
                self.lost += 1
                raise _Unusable(failure.fault, str(failure)) from None
            if ending == "refused":
                raise _Unusable("filtered", "It refused to answer, or a content filter stopped it.")
            try:
                if ending == "cut_off":
                    raise Malformed("Its reply was cut off.")
                answer = read(text)
            except Malformed as error:
                cause, tokens = error, prompt.output_tokens * (2 if ending == "cut_off" else 1)
                prompt = prompt._replace(question=ASK_AGAIN.format(error) + question, output_tokens=tokens)
            else:
                self.status.answered, self._failures, self._last_answered = True, 0, asked
                return answer
        said = self._caller.excerpt(text) or "nothing"
        raise _Unusable("malformed", f"{cause} It was asked twice. It last said: {said}") from cause

    async def ask_in_passing(self, prompt: Prompt) -> str:
        """For what a run can do without: no outage is waited out, or held against the model. Empty for no answer."""
        for wait in (*_WAITS[: _QUICK_TRIES - 1], 0):
            try:
                async with self.slot(prompt):
                    if self.unusable or self._too_slow_in_passing:
                        break
                    text, ending, _ = await self._parameters.complete(prompt, partial(self._post, in_passing=True))
                    return text if ending == "complete" else ""
            except NoAnswer:
                break
            except RequestFailed as failure:
                # Each such request would keep a slot from the votes for a whole timeout.
                self._too_slow_in_passing |= failure.fault == "slow"
                if not failure.may_pass or (failure.wait or 0) > _WAITS[-1]:
                    break
                await asyncio.sleep(failure.wait or wait)
        return ""

    async def listing(self) -> list[str]:
        """The models that the vendor offers with this key. Raises NoAnswer."""
        try:
            reply = await self._caller.send("GET", self._api.models_url, headers=self._headers)
        except NoReply as error:
            raise NoAnswer(str(error)) from None
        if not reply.ok:
            raise NoAnswer(f"{failure_of(reply, self._caller.excerpt)} {self._api.listing_advice}")
        try:
            return sorted(self._caller.excerpt(name) for name in self._api.models(reply.json()))
        except WRONG_SHAPE:
            raise NoAnswer(f"That address gave no list of models. {self._api.listing_advice}") from None

    async def _complete_with_warm_cache(self, prompt: Prompt) -> Completion:
        if warming := self._warming:
            async with warming:
                if self._warming:
                    try:
                        return await self._complete(prompt)
                    finally:
                        self._warming = None
        return await self._complete(prompt)

    async def _complete(self, prompt: Prompt, last: bool = False) -> Completion:
        """Raises RequestFailed if this request is at fault, and NoAnswer if the model is."""
        # The slot is kept while waiting, or the next request would meet the same error.
        async with self.slot(prompt):
            try:
                return await self._with_retries(prompt)
            except RequestFailed as failure:
                if failure.fault != "filtered":
                    await self._probe(prompt)
                if last or not failure.may_pass:
                    raise
        # With a new slot, since there may be fewer now.
        return await self._complete(prompt, last=True)

    async def _probe(self, prompt: Prompt) -> None:
        """Tells a bad request from a bad model, by the same policy with the shortest of conversations.

        Returns once the model answers, so an outage is waited out here, by one request for all. Raises NoAnswer.
        """
        completions = self._completions
        async with self._probing:
            if completions == self._completions:
                try:
                    await self._with_retries(_probe_for(prompt), probe=True)
                except RequestFailed as failure:
                    advice = f" {_SHORTEN}" if failure.fault == "too_long" else ""
                    raise self._give_up(failure.fault, f"{failure}{advice}") from None

    async def _with_retries(self, prompt: Prompt, probe: bool = False) -> Completion:
        started = time.monotonic()
        for tries, usual in enumerate(chain(_WAITS, repeat(_WAITS[-1])), 1):
            if self.unusable:
                break
            try:
                return await self._parameters.complete(prompt, self._post)
            except RequestFailed as failure:
                fault, wait = failure.fault, usual if failure.wait is None else max(failure.wait, _WAITS[0])
                # A server that has never answered is not having an outage: its address is wrong.
                misaddressed = fault == "not_found" or (fault == "unreachable" and tries >= _QUICK_TRIES)
                if fault in ("key", "quota") or (misaddressed and not self._completions):
                    raise self._give_up(fault, str(failure)) from None
                if wait > limits.RETRY_AFTER_SECONDS:
                    advice = f"Its vendor asks for a wait of {wait / 60:,.0f} minutes. Try again after that."
                    raise self._give_up(fault, advice) from None
                patient = probe or fault == "busy"
                if not failure.may_pass or (not patient and (fault == "slow" or tries >= _QUICK_TRIES)):
                    raise
                if (silent := time.monotonic() - max(started, self._last_completion)) > self.outage_seconds:
                    raise self._give_up(fault, f"{failure} That went on for {silent:,.0f} seconds.") from None
                # One stray error is no reason to slow down.
                if tries > 1 or failure.wait:
                    self.status.waiting = fault
                    if fault == "busy":
                        self._limit.lower(wait)
            await asyncio.sleep(wait)
        raise NoAnswer(self.unusable)

    async def _post(self, body: dict[str, Any], in_passing: bool = False) -> Completion:
        limit, completions, started = self._limit, self._completions, time.monotonic()
        try:
            reply = await self._caller.send("POST", self._api.url, body, self._headers)
        except NoReply as error:
            if error.cause in ("private", "forbidden"):
                refusal = self._as_told(RequestFailed("unreachable", str(error)))
                raise self._give_up(refusal.fault, str(refusal)) from None
            if error.cause == "too_slow" and not in_passing:
                # A server that queues its requests got through this many in one timeout. Half as many will be in time.
                limit.ceiling = max(1, min(limit.ceiling, (self._completions - completions) // 2))
            raise self._as_told(failure_without_reply(error)) from None
        if reply.ok and reply.from_fixture and not self._stand_in:
            raise self._give_up("rejected", "The scripted stand-ins grade the fixture only. Set up a real model.")
        try:
            completion = self._api.completion(reply.json()) if reply.ok else None
        except WRONG_SHAPE:
            completion = None
        if completion is None:
            raise self._as_told(failure_of(reply, self._caller.excerpt))
        self.usage.add(completion.usage if completion.usage.input else _estimated(body, completion))
        self._completions += 1
        self._last_completion, self.status.waiting = time.monotonic(), None
        if limit.ceiling < self.grader.concurrency and self._last_completion - started < self.grader.timeout / 4:
            limit.ceiling += 1
        return completion

    def _as_told(self, failure: RequestFailed) -> RequestFailed:
        if not self.shared:
            return failure
        told = f"{GRADER_FAULTS[failure.fault].capitalize()}. Tell the instance's owner, who provides this grader."
        return RequestFailed(failure.fault, told, failure.body, failure.wait)

    async def _count_failure(self, prompt: Prompt, failure: _Unusable) -> None:
        """Later failures wait for the check, or they would use up the run while it is being made."""
        async with self._checking:
            self._failures += 1
            if self.unusable or self._failures < _FAILURES_IN_A_ROW:
                return
            with suppress(_Unusable, RequestFailed, NoAnswer):
                await self._check(prompt, failure.fault)
            if self._failures:
                self._give_up(
                    failure.fault, f"{_FAILURES_IN_A_ROW} requests in a row brought nothing usable. {failure}"
                )

    async def _check(self, prompt: Prompt, fault: GraderFault) -> None:
        """Ends the row of failures if the model works, as when hard conversations were merely in flight together."""
        if self._last_answered:
            await self._ask_twice(*self._last_answered)
        elif fault != "malformed":
            # Errors come back faster than answers, so this also gives those in flight time to end the row.
            _text, ending, _usage = await self._complete(_probe_for(prompt))
            if fault == "filtered" and ending != "refused":
                self._failures = 0

    def _give_up(self, fault: GraderFault, why: str) -> NoAnswer:
        if not self.unusable:
            self.unusable, self.status.out, self.status.waiting = why, fault, None
        return NoAnswer(self.unusable)


def _estimated(body: dict[str, Any], completion: Completion) -> Usage:
    """For a server that reports no usage, which would otherwise never reach a budget."""
    return Usage(len(to_json(body)) // CHARACTERS_PER_TOKEN, len(completion.text) // CHARACTERS_PER_TOKEN)


def _probe_for(prompt: Prompt) -> Prompt:
    return Prompt(prompt.fixed, _PROBE, prompt.schema, FEWEST_TOKENS)
