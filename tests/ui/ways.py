"""The two ways of working a control."""


def by_mouse(player, name):
    player.click(name)


def by_keyboard(player, name):
    name = player.control(name).name
    for _ in range(60):
        if player.app.controls.focus == name and player.app.controls.focus_shown:
            player.press("return")
            return
        player.tap("right" if name.startswith("card ") else "tab")
    raise AssertionError(f"the keyboard cannot reach {name}")
