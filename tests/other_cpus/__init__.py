"""The host's tests on other processors, under qemu: `ninja test-cpus`."""
