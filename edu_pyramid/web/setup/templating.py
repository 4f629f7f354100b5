"""The functions and filters from web/common that every template may use."""

from flask import Flask

from edu_pyramid.store import codes
from edu_pyramid.web.common import activity_list, addresses, dates, messages, this_computer, visitor


def init_app(app: Flask) -> None:
    app.jinja_env.globals.update(
        visitor=visitor.current,
        # The home edition lacks the pages that need a server.
        has_page=app.view_functions.__contains__,
        at_this_computer=this_computer.has_visitor,
        computer_controls=this_computer.controls,
        address_is_chosen_here=addresses.is_chosen_here,
        changed_address=addresses.changed_address,
        only_this_computer=addresses.only_this_computer,
        option_to_open_up=addresses.option_to_open_up,
        public_url=addresses.public_url,
        qr_code=addresses.qr_code,
        reachable_from_home=addresses.reachable_from_home,
    )
    app.jinja_env.filters.update(
        activity_name=lambda key: activity_list.ACTIVITIES[key].name,
        play_in_words=activity_list.in_words,
        named=messages.named,
        spaced=codes.spaced,
        month=dates.format_month,
        day=dates.format_day,
        day_and_month=dates.format_day_and_month,
        clock_time=dates.format_clock_time,
        day_and_time=dates.format_day_and_time,
    )
