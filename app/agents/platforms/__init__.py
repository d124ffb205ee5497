"""One small module per platform. Each is imported only when it is used."""

import importlib
from functools import cache

from app.agents.platforms.base import Platform

PLATFORMS = {
    "json": "Custom JSON",
    "openai": "OpenAI-style chat",
}


@cache
def platform_class(name: str) -> type[Platform]:
    module = importlib.import_module(f"{__name__}.{'custom' if name == 'json' else name.replace('-', '_')}")
    chosen: type[Platform] = module.Agent
    return chosen
