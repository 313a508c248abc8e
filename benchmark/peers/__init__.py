"""Drives each peer through its Python API, timing its estimator alone."""
