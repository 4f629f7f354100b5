"""What a class is called to its teacher."""

from edu_pyramid.store.classes import classrooms
from edu_pyramid.store.models import Classroom
from edu_pyramid.web.common.loaders import load_adult


def class_label(classroom: Classroom) -> str:
    """A class that a colleague named may have the name of one of the teacher's own."""
    return classrooms.labels(classrooms.of_teacher(load_adult().id))[classroom.id]
