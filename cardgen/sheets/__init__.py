"""Printed output: card sheets, manifests and reprints, calibration, proofs and tuck boxes."""
