"""Scripted games: a designer's Python script, played on the kernel's `Table`."""
