"""Runs Headland and its peers on the same input, and prints the comparison."""
