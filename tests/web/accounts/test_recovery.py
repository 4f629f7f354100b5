from click.testing import CliRunner

from edu_pyramid.cli import main
from edu_pyramid.store import limits
from tests.support.cast import PASSWORD, shown_code, soup, words


def reset(cast, code):
    fields = {"username": "Sample-Parent", "code": code, "new_password": "another password"}
    return cast.guest.submit("/forgotten-password", **fields)


def signs_in(cast, password):
    reply = cast.guest.submit("/signin", username="sample-parent", password=password)
    return reply.request.path == "/family"


def test_codes_are_shown_once_and_never_kept_in_clear(cast):
    code, invitation = shown_code(cast.parent.welcome), cast.parent.invite()
    assert "secret-code" not in cast.parent.get("/account/recovery-code").text
    with cast.parent.client.session_transaction() as session:
        assert code not in repr(dict(session))
    kept = b"".join(file.read_bytes() for file in cast.app.config["DATA_FOLDER"].iterdir())
    assert code.encode() not in kept
    assert invitation.encode() not in kept


def test_a_code_resets_the_password_once_and_ends_every_sign_in(cast):
    code = shown_code(cast.parent.welcome)
    fresh = shown_code(reset(cast, code.lower()))
    assert cast.parent.get("/family").status_code == 302
    assert "do not match" in words(reset(cast, code))
    assert not signs_in(cast, PASSWORD)
    assert signs_in(cast, "another password")
    assert shown_code(reset(cast, fresh)) not in (code, fresh)


def test_renewing_takes_the_password_and_ends_the_old_code(cast):
    assert "not the password" in words(cast.parent.submit("/account/recovery-code", password="no"))
    fresh = shown_code(cast.parent.submit("/account/recovery-code", password=PASSWORD))
    assert "do not match" in words(reset(cast, shown_code(cast.parent.welcome)))
    assert "password is changed" in words(reset(cast, fresh))


def test_guesses_are_throttled(cast):
    code = shown_code(cast.parent.welcome)
    for _ in range(limits.RECOVERY_TRIES.attempts):
        reset(cast, "3479")
    assert reset(cast, code).status_code == 429


def test_the_command_resets_a_password(cast, database_url):
    env = {
        "EDU_PYRAMID_DATA": str(cast.app.config["DATA_FOLDER"]),
        "EDU_PYRAMID_DATABASE_URL": database_url,
    }
    lines = CliRunner(env=env).invoke(main, ["reset-password", cast.parent.username]).output
    password, code = (line.split(": ")[1] for line in lines.splitlines()[:2])
    assert cast.parent.get("/family").status_code == 302
    assert signs_in(cast, password)
    assert "password is changed" in words(reset(cast, code))
    assert "No account" in CliRunner(env=env).invoke(main, ["reset-password", "nobody"]).output


def test_reloading_the_code_keeps_the_way_on(cast):
    shown = cast.parent.welcome.request
    page = soup(cast.parent.get(shown.full_path))
    assert page.find("a", string="Cancel")["href"] == "/family/add-child"
