"""One module per model API."""

from app.graders.apis.anthropic import Anthropic
from app.graders.apis.base import Api
from app.graders.apis.ollama import Ollama
from app.graders.apis.openai import OpenAI

APIS: dict[str, type[Api]] = {"openai": OpenAI, "anthropic": Anthropic, "ollama": Ollama}
