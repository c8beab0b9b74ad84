"""How the cards go out."""

PACKETS = (3, 2, 3)
HAND_SIZE = sum(PACKETS)
# For each card dealt, whether the dealer gets it: the non-dealer has the first of each packet.
TO_DEALER = tuple(to_dealer for packet in PACKETS for to_dealer in (False, True) for _ in range(packet))
