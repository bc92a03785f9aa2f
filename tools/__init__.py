"""The steps of build.ninja. They need a checkout, and are no part of the installed generator."""
