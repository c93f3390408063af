"""Painting a picture on a canvas, to make a PNG file of it."""

from typing import Any

import js
from pyodide.ffi import to_js

from app.browser.interop import js_object
from app.core.picture import Label, Picture

SQUEEZE = 0.85  # How much narrower a text may be drawn, before it is cut short.


async def png_file(name: str, picture: Picture) -> Any:
    canvas = js.OffscreenCanvas.new(picture.width, picture.height)
    context, family = canvas.getContext("2d"), js.getComputedStyle(js.document.body).fontFamily
    context.textBaseline, context.direction = "middle", "ltr"
    for shape in picture.shapes:
        context.fillStyle = shape.colour
        if isinstance(shape, Label):
            context.font = f"{shape.weight} {shape.size}px {family}"
            context.textAlign = shape.align
            context.fillText(_fitted(context, shape), shape.x, shape.y, shape.width)
        else:
            context.beginPath()
            context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius)
            context.fill()
    return js.File.new(to_js([await canvas.convertToBlob()]), name, js_object(type="image/png"))


def _fitted(context: Any, label: Label) -> str:
    text = kept = label.text
    while kept and context.measureText(text).width * SQUEEZE > label.width:
        kept = kept[:-1].rstrip()
        text = f"{kept}…"
    return text
