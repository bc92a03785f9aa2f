"""The portable functions beside glibc's and libdevice's."""

from ..families.portable import programs


def report(work):
    for build in (programs.speed_on_host, programs.speed_on_gpu):
        print(build(work).run(), end="")
