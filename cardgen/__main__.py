"""The command's entry point. Worker processes import this module too, so it has few imports."""

import os

from cardgen.core.interpreter import configure_gc
lazy from cardgen.cli import app


def main() -> None:
    configure_gc()
    # Otherwise pydantic scans every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    app.main()


if __name__ == "__main__":
    main()
