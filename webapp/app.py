"""The application factory."""

import os

from flask import Flask

from webapp import cors, failures, guards, limits, work
from webapp.api import routes as api_routes
from webapp.exchange import LIVE_MODEL
from webapp.links import TitleConverter
from webapp.live import LiveModel
from webapp.pages import routes as page_routes
from webapp.pages import templating
from webapp.proxy import behind_proxy


def create_app(
    folder: str | os.PathLike[str] | None = None, es: str | None = None, *, loopback: bool = False
) -> Flask:
    """Open a model as `relatedness.load` does, warm it and serve it.

    `loopback` says that the server listens on this machine only, and so should refuse other host names.
    """
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=limits.BODY_BYTES, MAX_FORM_MEMORY_SIZE=limits.BODY_BYTES)
    cors.install(app)  # A wrong origin is refused before the warm-up.
    app.extensions[LIVE_MODEL] = LiveModel(folder, es)
    app.url_map.converters["title"] = TitleConverter
    app.url_map.merge_slashes = False  # "/dev/null" is a title
    app.register_blueprint(api_routes.blueprint)
    app.register_blueprint(page_routes.blueprint)
    guards.install(app, loopback)
    work.install(app)
    failures.install(app)
    templating.install(app)
    app.wsgi_app = behind_proxy(app.wsgi_app)  # type: ignore[method-assign, assignment]
    return app
