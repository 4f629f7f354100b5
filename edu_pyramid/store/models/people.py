"""Adults and children, and how they get in."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, String, Text, false, true
from sqlalchemy.orm import Mapped, mapped_column

from edu_pyramid.store.database.connection import Base
from edu_pyramid.store.models.columns import CreatedAt, PublicId, belongs_to, refers_to


class Adult(Base):
    __tablename__ = "adults"

    id: Mapped[PublicId]
    username: Mapped[str] = mapped_column(Text)
    #: The username without regard to letter case.
    username_key: Mapped[str] = mapped_column(Text, unique=True)
    password_hash: Mapped[str] = mapped_column(Text)
    #: Empty until the first sign-in, where `add-adult` was given none.
    time_zone: Mapped[str] = mapped_column(Text, default="UTC")
    #: None follows the browser.
    language: Mapped[str | None] = mapped_column(Text)
    recovery_hash: Mapped[str | None] = mapped_column(String(64))
    #: The PIN opens reports and settings, on a device that has signed in.
    pin_hash: Mapped[str | None] = mapped_column(Text)
    #: The adult with whom this one shares their children. Each names the other.
    second_adult_id: Mapped[str | None] = mapped_column(refers_to("adults"), index=True)
    created_at: Mapped[CreatedAt]


class Child(Base):
    __tablename__ = "children"

    id: Mapped[PublicId]
    name: Mapped[str] = mapped_column(Text)
    avatar: Mapped[str] = mapped_column(Text)
    piles: Mapped[int] = mapped_column(default=1)
    #: Whether the child last left the cheat sheet open; None before they have chosen.
    sheet_open: Mapped[bool | None]
    #: An adult's choice of how every game's sheet starts; None lets it fade.
    sheet_pinned: Mapped[bool | None]
    #: An adult's choice that every card keeps its ten frame.
    frames_pinned: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: An adult's choice of step; None follows the path.
    step: Mapped[str | None] = mapped_column(Text)
    sound: Mapped[bool] = mapped_column(default=True, server_default=true())
    language: Mapped[str | None] = mapped_column(Text)
    #: After this many finished games in a day, the child is done for today.
    daily_games: Mapped[int | None]
    #: In the shape of `edu_pyramid.access.Access`; None for its defaults.
    access: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    #: What the child has picked in the table's menu since an adult last saved the settings.
    picked: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    #: Where the child has put their finds, and the most that they have had, at home and in class.
    spots: Mapped[dict[str, list[int]] | None] = mapped_column(JSON(none_as_null=True))
    most_found: Mapped[dict[str, list[int]] | None] = mapped_column(JSON(none_as_null=True))
    #: When an adult last saved the settings. An earlier deal is replaced, unless it was begun.
    settings_saved_at: Mapped[datetime | None]
    created_at: Mapped[CreatedAt]


class ParentLink(Base):
    __tablename__ = "parent_links"

    adult_id: Mapped[str] = mapped_column(belongs_to("adults"), primary_key=True)
    child_id: Mapped[str] = mapped_column(belongs_to("children"), primary_key=True, index=True)
    #: The second adult added the child. The link ends with the sharing, unless it is the only one.
    borrowed: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: When this adult last saw the family page, and when they had before that visit.
    looked_at: Mapped[datetime | None]
    news_since: Mapped[datetime | None]


class Invitation(Base):
    """An offer that whoever holds its code may take up once. Its kind says what it gives."""

    __tablename__ = "invitations"

    id: Mapped[PublicId]
    kind: Mapped[str] = mapped_column(Text)
    code_hash: Mapped[str] = mapped_column(String(64), unique=True)
    #: The adult who made the invitation.
    adult_id: Mapped[str] = mapped_column(belongs_to("adults"), index=True)
    child_id: Mapped[str | None] = mapped_column(belongs_to("children"), index=True)
    classroom_id: Mapped[str | None] = mapped_column(belongs_to("classrooms"), index=True)
    expires_at: Mapped[datetime]


class SignIn(Base):
    """One device's sign-in. The cookie holds only its token, so deleting the row ends it."""

    __tablename__ = "sign_ins"

    token_hash: Mapped[str] = mapped_column(String(64), primary_key=True)
    adult_id: Mapped[str | None] = mapped_column(belongs_to("adults"), index=True)
    child_id: Mapped[str | None] = mapped_column(refers_to("children"), index=True)
    #: A child who signed in through their class, by pictures or a card.
    pupil_id: Mapped[str | None] = mapped_column(refers_to("pupils"), index=True)
    #: A child has had the device since the adult last gave the password or the PIN.
    handed_over: Mapped[bool] = mapped_column(default=False)
    #: The adult took the device back with the PIN, and has not given the password since.
    by_pin: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: When the pupil tapped their pictures, which others may have seen. None for a card.
    by_pictures_at: Mapped[datetime | None]
    #: A pupil from outside the adult's family has had the device since the adult last did.
    lent_to_class: Mapped[bool] = mapped_column(default=False, server_default=false())
    #: The `token_hash` of the sign-in that the password made, where this one has replaced it.
    first_hash: Mapped[str | None] = mapped_column(String(64))
    expires_at: Mapped[datetime]

    @property
    def tries_key(self) -> str:
        """Wrong tries are counted by this, so that only the password gives a device new ones."""
        return self.first_hash or self.token_hash


class Throttle(Base):
    __tablename__ = "throttles"

    key_hash: Mapped[str] = mapped_column(String(64), primary_key=True)
    attempts: Mapped[int]
    expires_at: Mapped[datetime]
