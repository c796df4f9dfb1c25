"""Draw laid-out faces as PDF, and rasterise them."""
