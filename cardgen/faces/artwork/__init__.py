"""The stages of a project's images: validation, placement, decoding and encoding."""
