"""What every process of a server must agree on."""

from sqlalchemy import String, Text
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.store.database.connection import Base


class Secret(Base):
    __tablename__ = "secrets"

    name: Mapped[str] = mapped_column(String(64), primary_key=True)
    value: Mapped[str] = mapped_column(Text)
