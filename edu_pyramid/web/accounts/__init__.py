"""Adults' accounts: signing up, in and out, recovering, sharing and deleting."""

from edu_pyramid.web.accounts import privacy, recovery_codes, routes, second_adult

blueprints = (routes.blueprint, recovery_codes.blueprint, second_adult.blueprint, privacy.blueprint)
