"""The downloads page, and the built files of each deck that it offers."""
