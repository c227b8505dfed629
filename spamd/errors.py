"""Failures that a user can mend. Each is shown as one line and ends the command with its sysexits code."""

import os


class SpamdError(Exception):
    exit_code = os.EX_SOFTWARE


class UsageError(SpamdError):
    exit_code = os.EX_USAGE


class DataError(SpamdError):
    """A message file, data set or model is not what it should be."""

    exit_code = os.EX_DATAERR


class MissingInputError(SpamdError):
    exit_code = os.EX_NOINPUT


class UnavailableError(SpamdError):
    """A port, server or optional package cannot be had."""

    exit_code = os.EX_UNAVAILABLE


class StoreError(SpamdError):
    exit_code = os.EX_IOERR


class ConfigError(SpamdError):
    exit_code = os.EX_CONFIG
