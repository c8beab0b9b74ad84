"""The hotel's rooms, each a panorama with x = 0 behind the opponent's head.

A laptop shows 683 to either side. The figure covers 100 of that, the score markers everything above y = 170 beyond 393,
and the table everything below about y = 230.
"""
