"""Trains the networks in assets/network."""
