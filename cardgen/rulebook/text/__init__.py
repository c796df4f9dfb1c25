"""Users' Markdown and Jinja as safe HTML, with its references resolved."""
