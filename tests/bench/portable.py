"""The portable and the correctly rounded functions beside glibc's and libdevice's."""

from ..families.correctly_rounded import programs as rounded
from ..families.portable import programs
from . import speed_linking


def report(work):
    speed_linking.report()
    for build in (programs.speed_on_host, rounded.speed_on_gpu):
        print(build(work).run(), end="")
