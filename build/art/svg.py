"""Write a drawing in the part of SVG that pygame draws."""

import json
import math
from pathlib import Path

from build.art.shapes import Art, Gradient, Shape
from game.ui.art.hotel.brush import element, gradient


def write(target: Path, art: Art, width: float, height: float) -> None:
    gradients: dict[str, str] = {}
    paths = [_path(shape, gradients) for shape in art if _shows(shape, width, height)]
    target.parent.mkdir(parents=True, exist_ok=True)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">',
        *(text.replace("ID", name) for text, name in gradients.items()),
        '<g stroke-linejoin="round" stroke-linecap="round">',
        *paths,
        "</g></svg>\n",
    ]
    target.write_text("\n".join(lines), encoding="ascii")


def write_pieces(target: Path, pieces: dict[str, Art]) -> None:
    """Write drawings without gradients, as SVG elements that the game lays over another picture."""
    content = {name: "".join(_path(shape, {}) for shape in art).replace('"', "'") for name, art in pieces.items()}
    target.write_text(json.dumps(content, indent=0) + "\n", encoding="ascii")


def write_poses(target: Path, poses: dict[str, list[tuple[str, Art]]]) -> None:
    """Write pictures that share most of their shapes. Each is a list of layers: an SVG transform and a drawing.

    The file holds every distinct line of SVG once, and for each pose the ranges of lines that make it.
    """
    gradients: dict[str, str] = {}
    places: dict[str, int] = {}
    ranges: dict[str, list[list[int]]] = {}
    for pose, layers in poses.items():
        runs = ranges[pose] = []
        for transform, art in layers:
            for text in (f'<g transform="{transform}">', *(_path(shape, gradients) for shape in art), "</g>"):
                place = places.setdefault(text, len(places))
                if runs and runs[-1][1] == place:
                    runs[-1][1] += 1
                else:
                    runs.append([place, place + 1])
    paints = "".join(text.replace("ID", name) for text, name in gradients.items())
    # Single quotes need no escaping in JSON.
    content = {"gradients": paints.replace('"', "'"), "lines": [t.replace('"', "'") for t in places], "poses": ranges}
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_text(json.dumps(content, separators=(",", ":")) + "\n", encoding="ascii")


def _shows(shape: Shape, width: float, height: float) -> bool:
    xs, ys = zip(*shape.points, strict=True)
    return min(xs) < width + 2 and min(ys) < height + 2 and max(xs) > -2 and max(ys) > -2


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _path(shape: Shape, gradients: dict[str, str]) -> str:
    d = "".join(op + " ".join(_number(n) for point in points for n in point) for op, points in shape.segments)
    fill = shape.fill or "none"
    if isinstance(fill, Gradient):
        fill = f"url(#{gradients.setdefault(_gradient(fill, shape), f'g{len(gradients)}')})"
    has_holes = shape.fill and sum(op == "M" for op, _ in shape.segments) > 1
    attributes = {
        "d": d,
        "fill": fill,
        "fill-rule": "evenodd" if has_holes else None,
        "stroke": shape.stroke or None,
        "stroke-width": _number(shape.width) if shape.stroke else None,
        "opacity": _opacity(shape.opacity),
    }
    return element("path", attributes)


def _opacity(value: float) -> str | None:
    return _number(value) if value < 1 else None


def _gradient(blend: Gradient, shape: Shape) -> str:
    xs, ys = zip(*shape.points, strict=True)
    x, y, rx, ry = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, (max(xs) - min(xs)) / 2, (max(ys) - min(ys)) / 2
    if blend.angle is None:
        place = {"cx": x, "cy": y, "r": min(rx, ry)}
    else:
        c, s = math.cos(math.radians(blend.angle)), math.sin(math.radians(blend.angle))
        reach = abs(rx * c) + abs(ry * s)
        place = {"x1": x - reach * c, "y1": y - reach * s, "x2": x + reach * c, "y2": y + reach * s}
    last = len(blend.colours) - 1
    opacities = blend.opacities or (*[1] * last, 0 if blend.fade else 1)
    stops = [(_number(i / last), colour, _opacity(opacities[i])) for i, colour in enumerate(blend.colours)]
    return gradient("ID", {key: _number(value) for key, value in place.items()}, stops)
