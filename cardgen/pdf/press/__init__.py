"""Faces for a print shop: PDF/X-1a, in CMYK, with no transparency."""
