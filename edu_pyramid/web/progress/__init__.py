"""A child's report as data, which the report's page and the family page both show."""
