"""The spec's cover block."""

from bookgen.fields import Asset, Model, Prose


class Cover(Model):
    color: str = "#1d3557"
    blurb: Prose | None = None
    image: Asset | None = None
