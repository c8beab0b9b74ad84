"""The computer's players. Each gets a seat's view and nothing else.

Imports run one way: levels, players, evaluate, search, network, bitboard. Only the last three need numpy.
"""
