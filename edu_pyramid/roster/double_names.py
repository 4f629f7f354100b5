"""Given names of several words, which a child would not know by the first alone."""

import re
from collections.abc import Sequence

from edu_pyramid.roster.names import folded

_FIRST = (
    "maria|ma\\.|ana|anna|anne|ann|marie|mary|rosa|luz|dulce|eva|sarah?|jose|juan|luis|miguel"
    "|carlos|francisco|pedro|victor|julio|marco|jesus|joao|jean|john|pierre|lily|ella|emma"
)
# None of these is common as a family name.
_SECOND = (
    "guadalupe|lupe|jose|maria|marie|fernanda|isabel|elena|luisa|luiza|paula|sofia|lucia|victoria"
    "|camila|clara|eduarda|julia|laura|alejandra|gabriela|carolina|teresa|ines|belen|emilia"
    "|valentina|beatriz|cecilia|alice|carmen|pilar|jesus|angel|antonio|carlos|luis|manuel|miguel"
    "|pablo|pedro|david|diego|javier|eduardo|fernando|alberto|ignacio|sebastian|andres|felipe"
    "|enrique|francisco|gabriel|daniel|cesar|hugo|kate|jane|beth|anne?|ellen|jo|lou|sue|mae"
    "|grace|claire|louise|sophie|lena|luc|baptiste|paul"
)
_DEVOTION = "carmen|pilar|mar|rosario|rocio|angeles|luz|paz|jesus|dios|lourdes|fatima|guadalupe"
_DOUBLE = re.compile(
    rf"({_FIRST}) ({_SECOND})|(maria|ma\.|jose|juan) (de|del|de la|de los) ({_DEVOTION})"
    r"|\w+ guadalupe|abd(ul|el)? (al[ -])?(rahman|aziz|karim|malik)"
)


def is_double(words: Sequence[str]) -> bool:
    return bool(_DOUBLE.fullmatch(folded(" ".join(words))))
