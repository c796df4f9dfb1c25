"""Proofs: proof.pdf and its overlay of frame boxes."""
