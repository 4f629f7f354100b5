"""The Linux build of `make app`, on a path with no Python. Only `make test-app` runs this."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from edu_pyramid import computer_settings
from tests.browser import playing
from tests.cli.command import run
from tests.support.deals import CASES, whole_game
from tests.support.postgres import free_port
from tests.support.servers import note_browser, wait_for

BUILD = Path(__file__).parents[2] / "dist" / "Edu Pyramid"


class Computer:
    """A home folder, a browser that notes what it is given, and nothing else."""

    def __init__(self, home):
        self.home, self.data = home, home / ".local/share/edu-pyramid"
        browser, self.opened = note_browser(home)
        self.environment = {"HOME": str(home), "PATH": str(home / "empty"), "BROWSER": browser}
        self.data.mkdir(parents=True)
        # The usual port may belong to the developer's own app.
        computer_settings.change(self.data, port=free_port())
        self.install("first version")

    def install(self, name):
        self.program = shutil.copytree(BUILD, self.home / name, symlinks=True) / "Edu Pyramid"

    def run(self, *arguments):
        command = [self.program, *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, timeout=60)

    @contextmanager
    def double_click(self):
        before = len(self.opened())
        with psutil.Popen([self.program], env=self.environment, cwd="/") as process:
            try:
                wait_for(lambda: self.opened()[before:])
                yield process
            finally:
                if process.poll() is None:
                    process.terminate()


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


def test_a_game_a_par_and_a_report_survive_a_new_version(computer, browser):
    deal, events, _ = whole_game()
    with computer.double_click() as process:
        page = browser.new_page(base_url=computer.opened()[0], has_touch=True)
        playing.play_as_new_child(page)
        game = playing.open_deal(page, deal)
        playing.tap_events(page, events)
        assert playing.stored_game(page)["over"]
        wait_for(lambda: playing.fetch(page, f"/api/games/{game}")["par"] is not None)
        [solver] = process.children()
        for each in (process, solver):
            pythons = [part.path for part in each.memory_maps() if "python" in part.path]
            assert pythons
            assert all(path.startswith(str(computer.home)) for path in pythons)

        assert computer.run().returncode == 0
        assert computer.opened() == computer.opened()[:1] * 2
        page.goto("/computer")
        playing.unlock(page)
        expect(page.locator("#backups")).to_contain_text("Last backup")
        playing.button(page, "Stop Edu Pyramid").tap()
        assert process.wait(30) == 0

    shutil.rmtree(computer.program.parent)
    computer.install("second version")
    with computer.double_click():
        page.goto("/family")
        page.locator("a[href^='/reports/']").first.tap()
        expect(page.locator("h1")).to_contain_text("Sample Fox")
        expect(page.locator(f"[href*='{game}']").first).to_be_attached()
        spanish = browser.new_page(locale="es")
        spanish.goto(computer.opened()[0])
        expect(spanish.get_by_role("link", name="Jugar").first).to_be_visible()


def test_it_is_also_the_command_and_reads_class_lists(computer):
    lists = [CASES / "rosters/excel_title_row.xlsx", computer.home / "list.csv"]
    lists[1].write_bytes("Имя,Фамилия\nМария,Иванова\nПётр,Смирнов\n".encode("cp1251"))
    for file in [*lists, CASES / "rosters/excel_97.xls", CASES / "rosters/libreoffice.ods"]:
        from_source = run("roster", file)
        assert from_source.stdout
        assert computer.run("roster", file).stdout == from_source.stdout
    assert computer.run("--version").returncode == 0


def test_a_failure_to_start_is_shown_in_the_browser(computer):
    computer.environment |= {"EDU_PYRAMID_BACKUPS": "on", "TMPDIR": str(computer.home)}
    assert computer.run().returncode == 1
    assert "full path of a folder" in Path(urlsplit(computer.opened()[0]).path).read_text()
