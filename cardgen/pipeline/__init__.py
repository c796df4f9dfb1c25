"""The steps of build, check and serve, in order."""
