"""Tests of the API page, in headless Chromium."""
