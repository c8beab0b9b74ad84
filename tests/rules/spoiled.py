"""Seeded damage to JSON, for fuzzing."""

import copy
import json

ODD = [None, True, -1, 0, 2, 1.5, 10**400, float("nan"), "", "QS:zz", "meld", "pass", "\0\n\ud800", "A" * 999, [], {}]


def spoiled(data, chance):
    """One line of bytes: `data` with a value changed, removed or repeated, or with its text damaged."""
    if chance.random() < 0.3:
        raw = json.dumps(data).encode()
        place, byte = chance.randrange(1, len(raw)), bytes([chance.randrange(11, 256)])
        return chance.choice([raw[:place], raw[:place] + byte + raw[place + 1 :], raw[:place] + raw[place // 2 :]])
    inner = data = copy.deepcopy(data)
    while True:
        key = chance.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
        if not (inner[key] and isinstance(inner[key], dict | list)) or chance.random() < 0.15:
            break
        inner = inner[key]
    if chance.random() < 0.2:
        del inner[key]
    else:
        inner[key] = chance.choice([*ODD, [inner[key]] * 2])
    return json.dumps(data).encode()
