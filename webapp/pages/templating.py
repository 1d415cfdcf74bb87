"""What every template can use."""

from flask import Flask, url_for
from jinja2 import StrictUndefined

from relatedness.settings import DEFAULT_METHOD
from webapp import limits, links
from webapp.exchange import LIVE_MODEL
from webapp.pages import browsing, forms, uploads, wording
from webapp.pages.credit import credit
from webapp.pages.defaults import defaults


def install(app: Flask) -> None:
    templates = app.jinja_env
    templates.undefined = StrictUndefined
    templates.trim_blocks = templates.lstrip_blocks = True
    templates.filters.update(
        excerpt=wording.excerpt,
        counted=wording.counted,
        band=wording.band,
        concept_url=_concept_url,
        unprefixed=_unprefixed,
        score="{:.2f}".format,
        percent=lambda share: f"{100 * share:.1f}%",
    )
    templates.globals.update(
        DEFAULT_METHOD=DEFAULT_METHOD,
        wording=wording,
        limits=limits,
        forms=forms,
        address=links.address,
        twin=links.twin,
        credit=credit,
        defaults=defaults,
        LONGEST_QUERY=links.LONGEST_QUERY,
        linked=browsing.linked,
        uploads=uploads,
        served_manifest=lambda: app.extensions[LIVE_MODEL].manifest,
    )


def _concept_url(title: str) -> str:
    return url_for("pages.concept", title=title)


def _unprefixed(category: str) -> str:
    return category.partition(":")[2] or category
