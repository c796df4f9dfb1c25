"""Print-ready cards, rulebooks, a website and playtests from one card database."""

__version__ = "0.1.0"
