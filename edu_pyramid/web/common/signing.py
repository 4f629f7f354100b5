"""Signed values, the cookie among them, that outlast a change of the server's clock."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from itsdangerous import SignatureExpired, URLSafeTimedSerializer
from sqlalchemy.exc import SQLAlchemyError

from edu_pyramid.store.database import trusted_time


class Serializer(URLSafeTimedSerializer):
    """Allows for a wrong clock. The library's own refuses a value signed in the future."""

    def loads(  # type: ignore[override]
        self, s: str | bytes, max_age: int | None = None, **options: Any
    ) -> Any:
        try:
            return super().loads(s, max_age, **options)
        except SignatureExpired as error:
            # The cookie is read before any error page can be drawn.
            with suppress(SQLAlchemyError):
                life = timedelta(seconds=max_age or 0)
                if error.date_signed and trusted_time.read() - error.date_signed <= life:
                    return super().loads(s, None, **options)
            raise


class Cookies(SecureCookieSessionInterface):
    def get_signing_serializer(self, app: Flask) -> Serializer:
        signing = {"key_derivation": self.key_derivation, "digest_method": self.digest_method}
        return Serializer(
            app.config["SECRET_KEY"], self.salt, self.serializer, signer_kwargs=signing
        )
