"""Reads what a project needs from its files, for core/project/survey.cpp. None of the project's code is run."""
