"""The operator's config, laid over the packaged defaults."""

from pipeline.config.load import load_config
from pipeline.config.model import Config

__all__ = ["Config", "load_config"]
