"""`python -m edu_pyramid` is the `edu-pyramid` command."""

from edu_pyramid.cli import main

if __name__ == "__main__":
    main(prog_name="edu-pyramid")
