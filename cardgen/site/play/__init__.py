"""The play page, its game bundles, and the runtime that runs them in a browser."""
